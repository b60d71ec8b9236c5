## Words

yes = да
no = нет
someone = кто-то
reminder = памятка
round = Раунд { $round }
pass = Проход { $pass }
clock-day = День { $day }, { $time }
unit-day = д
unit-hour = ч
unit-minute = м
unit-second = с
span-week = { $count } { $count ->
    [one] неделя
    [few] недели
   *[other] недель
}
span-day = { $count } { $count ->
    [one] день
    [few] дня
   *[other] дней
}
span-hour = { $count } { $count ->
    [one] час
    [few] часа
   *[other] часов
}
span-minute = { $count } { $count ->
    [one] минута
    [few] минуты
   *[other] минут
}
span-second = { $count } { $count ->
    [one] секунда
    [few] секунды
   *[other] секунд
}
letter-die = к
letter-fudge = Ф
track-short-physical = Ф
track-short-stun = Ог
percent-tiny = <1%
percent-huge = >99%
status-unhurt = без ран
status-scratched = царапина
status-wounded = рана
status-severe = тяжёлая рана
status-incapacitated = вне строя
status-unconscious = без сознания
status-dying = при смерти
status-dead = смерть
is-unhurt = без ран
is-scratched = царапина
is-wounded = рана
is-severe = тяжёлая рана
is-incapacitated = ВНЕ СТРОЯ
is-unconscious = БЕЗ СОЗНАНИЯ
is-dying = ПРИ СМЕРТИ
is-dead = СМЕРТЬ
scope-attack = на атаку
scope-defence = на защиту
effect-until-round = до раунда { $round }
effect-left = ещё { $span }

## Rolls

part-untrained = { $skill } без навыка
part-wounds = раны
part-passes = проходы
dice-called = стол: { $dice }
pool-dice = { $count } { $count ->
    [one] кубик
    [few] кубика
   *[other] кубиков
}
pool-limit = { $pool }, лимит { $limit }
pool-hits = { $count } { $count ->
    [one] успех
    [few] успеха
   *[other] успехов
}
pool-threshold = { $roll }, трешхолд { $threshold }
pool-sum = { $roll } (сумма { $sum })
pool-omen-against = у соперника { $omen }
against = против: { $what }
try-roll = Бросок
try-opposed = { $test } → { $whom }
try-attack = { $who } атакует → { $whom } ({ $weapon })
try-mishap = { $who }: цена глитча, { $dice }
attack-success = { $who } попадает → { $whom } ({ $weapon })
attack-tie = { $who } не достаёт → { $whom } (ничья)
attack-failure = { $who } промахивается → { $whom }
verdict-success = { $by ->
    [0] успех
    *[other] успех с запасом { $by }
    }
verdict-tie = ничья
verdict-failure = провал на { $by }
outcome-success = успех
outcome-tie = ничья
outcome-failure = провал
damage-sum = { $sum } = ущерб { $total }
damage-turned = { $sum } (броня { $armour } превращает в оглушение)
seen-hit = { $who } попадает → { $whom }
seen-miss = { $who } промахивается → { $whom }
seen-treat = { $who } лечит → { $whom }: { $outcome }
seen-cast = { $who } колдует: { $outcome }

## The log

log-arrives = { $names } { $count ->
    [1] входит
    *[other] входят
    } в игру
log-renamed = { $from } теперь — { $to }
log-secret = (тайно)
log-fight = Бой! Раунд 1
log-fight-ended = Бой окончен в раунде { $rounds }
log-reminder = Памятка записана: { $text }
log-reminded = Пора: { $text }
log-template = Шаблон готов: { $name }
log-rewritten = { $who }: лист обновлён, раны прежние
log-pc = { $who } — персонаж игрока
log-npc = { $who } — персонаж мастера
log-hidden = { $who }: игрокам не видно
log-shown = { $who }: игрокам видно
log-armed = { $who } берёт { $weapon }
log-removed = { $who } выбывает из игры
log-left = { $who } выходит из боя
log-delayed = { $who } выжидает
log-effect-ended = { $who }: эффект «{ $label }» кончается
log-waited = Проходит время: { $span }
log-rule = Правило стола: { $rule }
log-score = { $who }, инициатива { $how }
log-unharmed = { $who }: без ущерба
job-progress = { $hits } из { $threshold }
change-is = { $who }: { $state }
change-dies = { $who }: наступает СМЕРТЬ
change-fades = { $who } слабеет: { $state }
change-worsens = { $who } слабеет: { $state }
change-mends = { $who } поправляется: { $state }
change-stable = { $who }: кровь остановлена
change-again = { $who } получает ещё рану, итог: { $state }
change-still = { $who }: по-прежнему { $state }

## Warnings

warn-fallen = { $who } вне боя, но всё же действует.
warn-acts-again = { $who } ходит повторно.
warn-not-hurt = { $who }: ран нет.
warn-spare-dice = Лишних бросков: { $count }.
warn-no-template = Шаблона { $name } нет, так что лист пуст.

## The timeline

becomes-unhurt = без ран через { $span }
becomes-scratched = царапины через { $span }
becomes-wounded = рана через { $span }
becomes-severe = тяжёлая через { $span }
becomes-incapacitated = вне строя через { $span }
becomes-unconscious = без сознания через { $span }
becomes-dying = при смерти через { $span }
becomes-dead = смерть через { $span }
becomes-better = лучше через { $span }
whole-likely = без ран за ~{ $range }
under-treatment = лечится
job-likely = вероятно, за { $range }
job-chance = { $chance } при нынешнем пуле
ends-in = ещё { $span }
due-in = через { $span }
fit-in = отряд здоров через { $span }
fit-likely = отряд здоров, вероятно, за { $range }
fit-never = отряду нужна помощь
coming-death = { $who } умирает через { $span }
coming-worse = { $who }: хуже через { $span }
coming-better = { $who }: лучше через { $span }
coming-recovery = { $who }: бросок восстановления через { $span }
coming-work = { $who }: бросок «{ $label }» через { $span }
coming-effect = { $who }: «{ $label }» кончается через { $span }
coming-reminder = { $text } через { $span }

## Odds

odds-hit = попадёт { $chance }
odds-drop = свалит { $chance }
odds-success = успех { $chance }
odds-tie = ничья { $chance }
odds-glitch = глитч { $chance }
odds-mean = в среднем { $mean }
chart-damage = Ущерб
chart-sum = Сумма
chart-intervals = Готово за столько бросков
chart-margin = Запас

## Recaps

chapter-evening = Вечер { $number }, { $date }
chapter-fight = Бой { $number }
chapter-day = Проходит время
recap-standing = Положение дел: { $clock }
recap-last-time = В прошлый раз
recap-mid-fight = Бой продолжается, раунд { $round }
recap-all-well = Опасных ран и сроков нет
recap-fight = Бой, { $clock }
recap-sides = С одной стороны — { $party }, с другой — { $foes }
recap-fight-ended = Бой окончен за { $rounds } { $rounds ->
    [one] раунд
    [few] раунда
   *[other] раундов
}.
recap-fallen = { $ending } Пали: { $names }.

## Refusals

did-you-mean = { $text } Может быть, { $nearest }?
no-dice = Для этого нужен бросок, которого нет.
no-dice-count = В этом броске { $needed } { $needed ->
    [one] кубик
    [few] кубика
   *[other] кубиков
}, а названо { $given }. Разные броски разделяют знаком /.
no-dice-fudge = Так кубики FUDGE не падают. Назовите сумму (от -{ $count } до +{ $count }), грани вроде +0-+ или уровень.
no-dice-pool = Пул { $count } так не падает. Назовите успехи от 0 до { $count } (с «г» при глитче) или грани от 1 до 6 через запятую.
no-dice-sum = Эти кубики так не падают. Назовите сумму от { $count } до { $most } или грани от 1 до { $high }.
no-range = Значение вне пределов ({ $key }): нужно от { $low } до { $high }.
no-gone = Этого персонажа уже нет в игре.
no-other-system = Это из другой игровой системы.
no-name-taken = Имя { $who } занято. Выберите другое; «добавить» с х1 даст тёзке номер.
no-empty-name = В имени нужна хотя бы одна буква.
no-dead = { $who }: смерть. Вернуть можно так: отменить, исцелить или задать статус=жив.
no-themselves = { $who } не может быть своей же целью.
no-fight = Боя нет. Начните его командой «бой».
no-in-fight = Идёт бой. Сначала закончите его командой «конец».
no-nobody-to-fight = Сражаться некому. Введите кого-нибудь командой «добавить».
no-nobody-fallen = Среди персонажей мастера павших нет.
no-nobodys-turn = Сейчас ничей ход. Продолжите командой «дальше».
no-not-fighting = { $who } не в бою. Введите командой «вступить».
no-already-fighting = { $who } уже в бою. Инициативу меняет команда «инициатива».
no-nothing-due = На шкале ничего не ожидается. Назовите срок, например 1д.
no-bad-rule = Правило { $rule } так задать нельзя. См. «справка правило».
no-such = Здесь нет: { $name }.
no-character = Здесь нужен персонаж. Начните с имени.
no-odds = Шансы бывают у броска, атаки, лечения, заклинания и продлённого броска.
no-undo = Отменять нечего.
no-redo = Возвращать нечего.
no-amend = Недавних бросков нет.
no-unsound = Это не удалось записать так, чтобы потом прочесть, и ничего не изменилось. Это ошибка Roundkeeper: пожалуйста, сообщите о ней.
limit-name = Имя не длиннее { $limit } знаков.
limit-cast = В игре не больше { $limit } персонажей.
limit-pool = В броске не больше { $limit } кубиков.
limit-odds-pool = Шансы считаются не больше чем для { $limit } кубиков.
limit-odds-sum = Шансы суммы считаются не больше чем для { $limit } граней.
limit-odds-threshold = Шансы продлённого броска считаются до трешхолда { $limit }.
limit-number = Числа — не больше { $limit } по модулю.
limit-clock = Часы идут не дальше { $limit } лет.
limit-events = Одна команда даёт не больше { $limit } событий. Разбейте её на части.
limit-dice = Одна команда бросает не больше { $limit } кубиков. Разбейте её на части.
limit-herbs = В игре не больше { $limit } видов трав.
limit-jobs = Одновременно идёт не больше { $limit } работ.
limit-line = Одна запись — не больше { $limit } МБ. Разбейте её на части.

## Files

file-missing = { $file }: нет такого файла или папки.
file-folder = { $file } — папка, а не файл.
file-denied = { $file }: нет прав, или файл только для чтения. Ничего не изменилось.
file-full = { $file }: на диске нет места. Ничего не изменилось; освободите место и повторите.
file-exists = { $file } уже существует. Выберите другое имя.
file-not-a-session = { $file } — не сессия Roundkeeper.
file-newer = { $file } записан в формате { $format }, он новее этой программы. Обновите её.
file-damaged = { $file } повреждён в строке { $line } и оставлен как есть. «roundkeeper repair» спасёт что можно в новый файл.
file-held = { $file } открыт в другом Roundkeeper. Закройте его или смотрите через «roundkeeper replay».
file-held-by = { $file } открыт процессом { $pid } на { $host } с { $since }. Откройте файл на экране, чтобы перехватить его или смотреть.
file-read-only = { $file } только для чтения. Ничего не изменилось; разрешите запись и повторите.
file-changed = { $file } изменён другой программой. Ничего не записано; попробуйте ещё раз.
file-renamed = Файл переименован. Теперь игра хранится в { $copy }
file-deleted = { $file } исчез. Ничего не пропало: игра продолжается в { $copy }
file-overwritten = Другая программа изменила { $file }. Ничего не пропало: игра продолжается в { $copy }
file-not-rescued = { $file } исчез или изменён, а спасательную копию записать не удалось ({ $cause }). Не выходите: освободите место и нажмите любую клавишу.
file-rescue-beside = { $copy } — спасательная копия этой игры, и она новее.
file-edited = { $count ->
    [1] Строка { $lines } файла изменена
   *[other] Строки { $lines } файла изменены
} не в Roundkeeper. Если это вы, «roundkeeper repair» примет правку.
file-unknown-rule = В { $file } есть домашнее правило «{ $rule }», по которому эта программа играть не умеет. Обновите её, а если это опечатка, «roundkeeper repair» спасёт остальное.

## Mistakes in a command

limit-command = Команда не длиннее { $limit } знаков.
with-usage = { $text } Образец: { $usage }
with-choices = { $text } Есть: { $names }.
bad-word = «{ $text }» не подходит: здесь { $what }.
bad-end = Дальше — { $what }.
bad-stray = «{ $text }» здесь лишнее.
bad-ambiguous = «{ $text }» — это может быть { $names }. Уточните.
bad-system = В { $system } нет команды «{ $text }». См. «справка».
bad-quote = Кавычка не закрыта.
bad-no-call = Назовите, что выпало, или ?, чтобы бросила программа.
bad-call = «{ $text }» — не бросок. Назовите сумму или успехи (+2, 4, 4г), грани (+0-+ или 6,5,1) или уровень; между бросками ставьте /.
bad-value = { $key }: «{ $text }» не подходит, здесь { $what }.
bad-field = У «{ $text }» нет значения, например { $text }=2. Имя из двух слов берите в кавычки.
bad-missing-key = Не хватает значения: добавьте { $key }=…
bad-past = Это не в будущем: сейчас { $clock }.
bad-date = В этой игре счёт идёт на дни, без дат. Попробуйте «вперёд до дня 5».
warn-new-trait = { $key } — новая черта.
unknown-command = Команды «{ $text }» нет; список даёт «справка».
unknown-character = Персонажа «{ $text }» нет.
unknown-weapon = Оружия «{ $text }» нет.
unknown-effect = Эффекта «{ $text }» на персонаже нет.
unknown-rule = В этой системе нет правила «{ $text }».
unknown-key = Ключа «{ $text }» здесь нет.
want-command = команда
want-character = персонаж
want-name = имя
want-weapon = оружие
want-trait = навык или атрибут
want-effect = эффект
want-rule = правило стола
want-setting = новое значение
want-field = ЧЕРТА=ЗНАЧЕНИЕ
want-label = название
want-text = текст
want-file = файл
want-number = целое число
want-count = число от 0
want-positive = число от 1
want-span = срок вроде 10м, 3ч или 2 недели
want-time = время вроде 08:00, дата или «дня 5»
want-flag = да или нет
want-status = мёртв или жив
want-table = пять растущих чисел, например 1,3,5,7,9
want-healing = число или «всё»

## Commands

command-add = Вводит персонажей, по шаблону, если он есть с таким именем. В бою они сразу вступают.
    .usage = добавить ИМЯ [хN] [как ДРУГОЙ] [игрок] [скрыт] [ЧЕРТА=ЗНАЧЕНИЕ…]
    .example = добавить Стражник х3 броня=2
command-set = Меняет черты и счётчики. Также имя=, игрок=, скрыт= и статус=мёртв|жив.
    .usage = задать ИМЯ ЧЕРТА=ЗНАЧЕНИЕ…
    .example = задать Анна ловкость=4 патроны-=3
command-remove = Выводит персонажей из игры; «павших» — всех павших у мастера.
    .usage = убрать ИМЯ… | убрать павших
    .example = убрать Боб
command-load = Загружает состав или файл Chummer. Кто уже в игре, получает новый лист и сохраняет раны.
    .usage = загрузить ФАЙЛ
    .example = загрузить отряд.toml
command-save = Записывает состав в файл. Сама сессия сохраняется всегда.
    .usage = сохранить ФАЙЛ [поверх]
    .example = сохранить состав.toml
command-fight = Начинает бой для всех на ногах, а если есть имя без числа — только для названных.
    .usage = бой [ИМЯ[=ЧИСЛО]…]
    .example = бой Анна=3
command-init = Задаёт или меняет инициативу.
    .usage = инициатива ИМЯ=ЧИСЛО… | инициатива ИМЯ ±N
    .example = инициатива Анна -5
command-join = Вводит персонажа в бой.
    .usage = вступить ИМЯ[=ЧИСЛО]…
    .example = вступить Кэт=2
command-leave = Выводит из боя, но не из игры.
    .usage = выйти ИМЯ…
    .example = выйти Боб
command-next = Передаёт ход. Каждый раунд двигает часы на 3 секунды.
    .usage = дальше
    .example = дальше
command-delay = Персонаж выжидает и ходит после остальных.
    .usage = выждать
    .example = выждать
command-turn = Отдаёт ход кому угодно. Прежний владелец хода ещё походит.
    .usage = ход ИМЯ
    .example = ход Боб
command-end = Заканчивает бой.
    .usage = конец
    .example = конец
command-effect = Накладывает эффект, если нужно — с поправкой к броскам и сроком.
    .usage = эффект ИМЯ НАЗВАНИЕ [±N] [на атаку|защиту] [на СРОК]
    .example = эффект Боб ослеплён -1 на атаку на 2р
command-clear = Снимает эффект.
    .usage = снять ИМЯ НАЗВАНИЕ
    .example = снять Боб лежит
command-advance = Двигает часы и разыгрывает всё, чему пришёл срок.
    .usage = вперёд СРОК | вперёд дальше | вперёд до ВРЕМЯ
    .example = вперёд до 08:00
command-remind = Ставит на шкалу ваш срок. Игроки его не видят.
    .usage = напомнить СРОК ТЕКСТ
    .example = напомнить 3д караван уходит
command-note = Строка в журнале и в пересказе.
    .usage = заметка ТЕКСТ
    .example = заметка Все клянутся встретиться у мельницы
command-odds = Точные шансы с диаграммой. Слово «бросок» можно опустить. В журнал не идёт.
    .usage = шансы КОМАНДА
    .example = шансы атака Анна Боб
command-secret = Скрывает команду с экрана игроков и из их пересказа.
    .usage = тайно КОМАНДА
    .example = тайно заметка Боб — предатель
command-undo = Отменяет последнюю команду. Глубина не ограничена, даже после перезапуска.
    .usage = отменить
    .example = отменить
command-redo = Возвращает отменённое, с теми же кубиками.
    .usage = вернуть
    .example = вернуть
command-help = Перечисляет команды или объясняет одну.
    .usage = справка [КОМАНДА]
    .example = справка атака

## Prepared files

limit-file = Файл больше предела в { $limit } МБ.
limit-sheet = В листе не больше { $limit } черт и столько же оружия.
file-encoding = Эта строка не в той кодировке, что остальные. Сохраните файл в UTF-8.
toml-curly-quotes = Здесь типографские кавычки. Нужны прямые: "вот такие".
toml-bare-key = Ключ с кириллицей или пробелом берут в кавычки: пишите "{ $key }".
toml-bare-value = Значение — это число, true, false или текст в кавычках: пишите "{ $text }".
toml-duplicate = Этот ключ задан дважды, возможно, в другом регистре или на другом языке. Оставьте один.
toml-syntax = Это не TOML ({ $complaint }). Строки выглядят так: key = "значение".
toml-want-value = { $key } принимает одно значение, а не список или таблицу.
toml-want-table = { $key } — это раздел: возьмите имя в квадратные скобки, а ключи пишите ниже.
roster-empty = В файле нет ни персонажей, ни трав, ни правил. Состав начинается с [[character]].
roster-twice = { $name } встречается дважды. Переименуйте или уберите повтор.
roster-misspelt = «{ $key }» похоже на опечатку в «{ $meant }». Исправьте, а если это отдельная черта, перенесите её в [character.traits].
roster-wrong-system = Этот состав для { $theirs }, а игра идёт по { $ours }. Если это не так, напишите сверху system = "{ $id }".
chummer-wrong-system = Файл Chummer — для Shadowrun, а эта игра идёт по FUDGE.
saved = В { $file } записано: { $count } { $count ->
    [one] персонаж
    [few] персонажа
   *[other] персонажей
}.
save-exists = { $file } уже есть. Добавьте «поверх», чтобы заменить.
save-would-not-load = { $file } не записан: его нельзя было бы загрузить. { $cause }
save-over-session = { $file } — это сессия, её перезаписывать нельзя. Выберите другое имя.
undid = Отменено: { $text }
redid = Возвращено: { $text }
turn-of = Ход: { $who }
turn-nobody = Ходить некому
odds-versus = { $own } / { $other }

## Keys

place-live = В игре
place-replay = В повторе
place-everywhere = Просмотр
key-next = Следующий ход
key-attack = Атака того, чей ход
key-damage = Урон; без имени — выбранному персонажу
key-roll = Бросок того, чей ход
key-treat = Лечить выбранного или того, кому нужнее
key-effect = Эффект на выбранного персонажа
key-add = Добавить персонажей
key-fight = Начать или закончить бой
key-initiative = Принять инициативу игроков
key-hour = Вперёд на час
key-day = Вперёд на день
key-week = Вперёд на неделю
key-due = Вперёд до ближайшего срока
key-undo = Отменить
key-redo = Вернуть
key-prompt = Набрать команду
key-replay = Войти в повтор или выйти из него
key-play = Пуск или пауза
key-step-back = На запись назад
key-step-on = На запись вперёд
key-round-back = На раунд назад
key-round-on = На раунд вперёд
key-chapter-back = На бой или день назад
key-chapter-on = На бой или день вперёд
key-evening-back = На вечер назад
key-evening-on = На вечер вперёд
key-beginning = В начало
key-ending = В конец
key-faster = Быстрее
key-slower = Медленнее
key-chapters = Выбрать главу
key-down = Вниз
key-up = Вверх
key-page-down = На страницу вниз
key-page-up = На страницу вверх
key-top = В самый верх
key-bottom = В самый низ
key-pane = Следующая панель
key-zoom = Развернуть или свернуть панель
key-open = Открыть выбранный лист или запись
key-closer = Шкала крупнее
key-farther = Шкала мельче
key-search = Поиск в журнале; пустой Enter повторяет
key-help = Справка
key-quit = Выйти сразу: всё сохранено

## Pages

page-help = Справка
page-commands = Команды
page-dice = Кубики со стола
page-house-rules = Правила
page-example = Пример: { $example }
page-previously = В прошлый раз, { $date }
sheet-penalty = { $penalty } к броскам
sheet-pc = персонаж игрока
sheet-traits = Черты
sheet-derived = Производные
sheet-weapons = Оружие
sheet-effects = Эффекты

## The prompt

unit-week = н
preview-empty = Tab перечисляет команды, стрелка вверх возвращает прошлые.
preview-choices = Tab: { $choices }
preview-dice = Готово. Enter бросает кубики.
preview-path = Tab дополняет путь.
ask-test = { $who } бросает, { $dice }:
ask-attack = { $who } атакует, { $dice }:
ask-defence = { $who } защищается, { $dice }:
ask-soak = { $who } поглощает, { $dice }:
ask-drain = { $who } терпит истощение, { $dice }:
ask-treatment = { $who } лечит, { $dice }:
ask-initiative = { $who } бросает инициативу, { $dice }:
ask-score = { $who }, итог инициативы ({ $dice } и всё прочее):
ask-reroll = { $who } перебрасывает промахи, { $dice }:
ask-rethrow = { $who } добрасывает шестёрки, { $dice }:
ask-new-score = { $who }, инициатива:
ask-how-fudge = Сумма (+2), грани (+0-+) или готовый итог (Отлично).
ask-how-pool = Успехи (4), успехи с глитчем (4г) или грани (6,5,1).
ask-how-score = Готовое число, как его назовёт игрок.
ask-how-keep = Пустой Enter оставляет { $score }.
ask-peril = Персонаж игрока окажется при смерти или умрёт. Если никто не вмешается:
ask-overwrite = { $file } уже существует.
ask-how-defence = Успехи (4, 4г) или грани. Или сперва: полная, уклонение, блок, парирование.
answer-overwrite = Перезаписать
answer-dying = Остановиться через { $span }, когда { $who } будет при смерти
answer-minute = Остановиться за минуту до того, как { $who } умрёт
answer-go-on = Идти до конца
notice-torn = Последняя строка оборвана при записи и не была показана. Со следующей записью она перейдёт в { $file }.
notice-waiting = Ждём мастера.
notice-unsynced = Диск не подтвердил запись: при сбое питания записи могут пропасть. { $cause }
notice-not-found = «{ $text }» в журнале нет.
notice-searching = Идёт поиск; любая клавиша его прервёт. { $percent }
notice-found = Найдено. / и Enter ищут раньше, Esc возвращает в настоящее.
notice-no-players = В бою нет персонажей игроков на ногах.
notice-kept-in = Эта игра хранится в { $file }

## The start screen

menu-welcome = Инициатива, броски, раны и лечение для FUDGE и Shadowrun.
menu-new = Новая игра: { $system }
menu-demo = Демо: { $system }
menu-demo-remark = посреди боя; ничего не сохраняется
menu-title = Название:
menu-missing = Файла { $file } ещё нет. Создать?
menu-held = { $file } открыт процессом { $pid } на { $host } с { $since }. Обычно это ваш же вход, оставшийся после обрыва связи. Всё, что он показал, сохранено, так что при перехвате ничего не пропадёт.
menu-take-over = Перехватить и закрыть тот процесс
menu-look = Смотреть без права записи
menu-open-rescue = Открыть спасательную копию, { $copy }
menu-quit = Выйти

## Panes

header-pass = Раунд { $round }, проход { $pass }
pane-initiative = Инициатива
pane-initiative-pass = Инициатива · проход { $pass }
pane-cast = Персонажи
pane-log = Броски
pane-log-back = Esc: к настоящему
pane-timeline = Шкала времени
pane-chapters = Главы
pane-log-more = все кубики — внутри записи
timeline-now = сейчас
legend-likely = вероятный срок
empty-timeline = Опасных ран и сроков нет.
tag-incapacitated = вне строя
tag-unconscious = обморок
tag-dying = УМИРАЕТ
tag-dead = смерть
tag-hidden = скрыт
tag-known-as = как { $name }
tag-foes = 1на{ $count }
replay-playing = Повтор x{ $speed }
replay-paused = Пауза x{ $speed }
hint-next = ход
hint-attack = атака
hint-damage = урон
hint-treat = лечить
hint-roll = бросок
hint-undo = отмена
hint-fight = бой/конец
hint-add = добавить
hint-initiative = инициатива
hint-help = справка
hint-hour = час
hint-day = день
hint-week = неделя
hint-due = до срока
hint-pane = панель
hint-zoom = развернуть
hint-closer = крупнее
hint-farther = мельче
hint-search = поиск
hint-replay = повтор
hint-play = пуск
hint-chapters = главы
hint-quit = выйти
hint-run = выполнить
hint-complete = дополнить
hint-history = история
hint-cancel = отмена
hint-accept = принять
hint-roll-for = пустой — бросит программа
hint-close = закрыть
hint-down = вниз
hint-up = вверх
hint-prompt = команда
hint-open = открыть
hint-step-on = шаг
hint-round-on = раунд
hint-faster = быстрее
hint-page-down = страница
hint-answer = ответить цифрой
theme-word = «{ $word }» в этом стиле не к месту. Пишите, например, "жирный жёлтый на синий". Цвет — это число до 255, #rrggbb или одно из слов { $names }, можно с «ярко».
theme-unknown = Нет такой темы или файла. Встроенные темы: { $names }.

## The command line

verb-roundkeeper = Помощник мастера для FUDGE и Shadowrun: инициатива, броски, раны, лечение и повтор
verb-demo = Открыть копию встроенной игры посреди боя
verb-new = Создать файл сессии
verb-run = Выполнить команду или по команде из каждой строки ввода
verb-show = Напечатать состояние игры
verb-replay = Просмотреть игру по шагам, без записи
verb-watch = Показать экран игроков, следящий за игрой
verb-export = Напечатать пересказ для вики или форума
verb-roll = Сделать один бросок без сессии
verb-odds = Посчитать шансы одного броска без сессии
verb-repair = Спасти что можно из повреждённой сессии в новый файл
verb-config = Напечатать настройки по умолчанию с пояснениями
verb-completions = Напечатать дополнения для оболочки
verb-man = Напечатать страницу руководства
flag-file = Файл сессии
flag-lang = Язык: en или ru
flag-theme = default, light, contrast, parchment, neon или файл темы
flag-ascii = Рисовать только знаками ASCII
flag-help = Показать справку
flag-version = Показать версию
flag-system = fudge или shadowrun
flag-title = Название игры
flag-start = Начало игры, например "2075-03-14 21:00"
flag-rules = Правила: table (стол) или book (книга)
flag-seed = То же зерно и те же команды дают те же кубики
flag-json = Печатать JSON
flag-keep-going = Продолжать после отказа
flag-command = Команда; список даёт «справка»
flag-at = Как было после стольких записей
flag-evening = Один вечер: номер или last
flag-players = Только то, что видно игрокам
flag-format = markdown или bbcode
flag-test = Например "Хорошо против Нормально", "12 лимит 5 против 3" или 2к6+3
flag-output = Новый файл; по умолчанию ИМЯ.repaired.jsonl
flag-shell = bash, zsh, fish, elvish или powershell
cli-usage = Вызов:
cli-commands = Команды
cli-arguments = Аргументы
cli-options = Параметры
cli-missing = Не хватает: { $what }.
cli-unknown = «{ $what }» здесь не аргумент.
cli-invalid = «{ $value }» не годится для { $what }.
cli-see-help = { $text } См. --help.
cli-file-first = Файл пишется после команды, например «roundkeeper show ФАЙЛ».
cli-no-terminal = Экрану нужен терминал. По SSH добавьте «ssh -t»; в скриптах есть «run» и «show».
cli-dumb-terminal = В TERM записано «dumb», а экрану нужен терминал, умеющий двигать курсор. Укажите в TERM свой терминал или пользуйтесь «run» и «show».
cli-bad-start = «{ $text }» — не дата. Пишите так: "2075-03-14 21:00".
cli-created = Создан { $file }.
cli-no-entry = Записи { $at } нет: в журнале их { $count }.
cli-no-evening = Вечера «{ $text }» нет: в журнале их { $count }. Назовите номер или last.
cli-repaired = В { $file } спасено записей: { $count }. Исходный файл не тронут.
cli-header-rebuilt = Первая строка была повреждена и собрана заново.
cli-guessed-title = Название пропало; теперь это имя файла.
cli-guessed-start = Начальная дата пропала; теперь она обычная.
cli-guessed-seed = Зерно пропало. Прошлые кубики остаются как выпали.
cli-guessed-rule = Домашнее правило пропало; теперь оно такое: { $rule }.
cli-accepted = Приняты правки, сделанные не в Roundkeeper, в строках: { $lines }.
cli-lost = Пропущено строк: { $count }, а именно { $lines }. Если среди них была отмена или кто-то был скрыт, тайна раскрыта: просмотрите новый файл раньше игроков.
script-line = Строка { $line }: { $text }
config-intro = Roundkeeper читает { $file }. Чтобы изменить настройку, уберите # перед ней.
config-language = en или ru. Без этой строки язык берётся из локали.
config-theme = Одна из тем { $themes } или файл темы, считая от этой папки.
config-ascii = Рисовать только знаками ASCII. Без этой строки — там, где локаль не UTF-8.
config-ask-dice = Спрашивать ли у игроков, что выпало на их кубиках.
config-rules = Правила стола для новых игр.
config-keys = Клавиши: один знак, F1–F12 или Space, Enter, Tab, Up, Down, Left, Right, PgUp, PgDn, Home, End, Backspace, Delete.
config-act = Действия «{ $text }» нет; список даёт «roundkeeper config».
config-key = «{ $name }» — не клавиша. Укажите один знак, F1–F12 или название вроде Space или PgUp.
config-unbound = Действие «{ $act }» осталось без клавиши. Дайте ему другую или [], если она не нужна.
