//! The same keys on a Latin keyboard layout and on ЙЦУКЕН.

const RUSSIAN: &str = "йцукенгшщзхъфывапролджэячсмитьбюёЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮЁ";
const LATIN: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>~";

fn twin(letter: char, from: &str, to: &str) -> Option<char> {
    from.chars().zip(to.chars()).find(|&(own, _)| own == letter).map(|(_, twin)| twin)
}

pub fn latin_twin(russian: char) -> Option<char> {
    twin(russian, RUSSIAN, LATIN)
}

pub fn russian_twin(latin: char) -> Option<char> {
    twin(latin, LATIN, RUSSIAN)
}

/// What the same keys would have typed on the other layout: «атака» for `fnfrf`.
pub fn on_the_other(text: &str) -> String {
    text.chars()
        .map(|letter| latin_twin(letter).or_else(|| russian_twin(letter)).unwrap_or(letter))
        .collect()
}
