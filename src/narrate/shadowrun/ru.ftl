## Words

track-physical = раны
track-stun = оглушение
track-matrix = Матрица
track-code-physical = {" "}физ.
track-code-stun = {" "}огл.
track-code-matrix = {" "}матр.
weapon-ap = ББ { $ap }
weapon-accuracy = точность { $accuracy }
weapon-rc = компенсация { $rc }
weapon-clip = магазин { $clip }
weapon-reach = досягаемость { $reach }
weapon-dice = кубики { $dice }
weapon-magical = магическое
weapon-falloff = -{ $loss } за метр
weapon-radius = радиус { $radius } м
hindrance-range = дальность
hindrance-light = свет
hindrance-visibility = видимость
hindrance-wind = ветер
modes-for-burst = ПА или ОЧ
modes-for-long = ОЧ или АО
modes-for-auto = АО
tag-empty = пусто
sheet-bonuses = Учитывается всегда
sheet-situational = По ситуации (их предлагает Tab)
sheet-ammunition = Свои патроны
sheet-spells = Заклинания
spell-drain = истощение М{ $by }
spell-mana = против Воли
spell-physical = против Тела
spell-indirect = непрямое
spell-area = по области
spell-touch = касание
spell-by-hand = действие учитываете вы
spell-sustained = поддерживаемое
log-learned = { $who } знает заклинание { $spell }
log-serves = { $who }: в запасе { $services }
log-departs = { $who } уходит: срок службы вышел
overwatch-score = надзор { $score }/40
tag-overwatch = надзор { $score }
tag-converged = схождение
converges-in = схождение через { $range }
log-overwatch-reset = { $who }: надзор сброшен
log-converges = { $who }: надзор достиг 40 — схождение
log-marks = { $count ->
    [0] { $who } теряет свои метки: { $whom }
    [one] { $who } ставит метку на { ACCUSATIVE($whom) }
    *[other] { $who } ставит метки на { ACCUSATIVE($whom) }: теперь их { $count }
    }
    .caseless = { $who } → { $whom }: меток { $count }
log-bricked = { $who } сгорает
log-device-bricked = { $who }: устройство сгорело
odds-brick = сожжёт { $chance }
log-launched = { $whom } запускает { $who }
log-rebooted = { $who } перезагружается: метки сброшены
log-jumps-in = { $who } впрыгивает в { ACCUSATIVE($whom) }
    .caseless = { $who } впрыгивает в машину: { $whom }
log-jumps-out = { $who } больше не в машине
matrix-boxes = Матрица { $filled }/{ $size }
matrix-converged = схождение: клавиша взлома нанесёт 12М и перезагрузит
pane-matrix = Матрица
tag-bricked = сгорело
digest-marked = метка в ответ
digest-marks = { $count ->
    [one] 1 метка
    *[other] { $count } метки
    }
digest-fading = угас. { $boxes }
odds-fading = угасание ~{ $mean }
chart-fading = Угасание
odds-backlash-mark = при провале метка в ответ
odds-backlash-boxes = при провале ~{ $mean }М
counter-marks = метки { $marks }
counter-jumped-into = ведёт: { $machine }
counter-rigged-by = риггер { $rigger }
ice-name = { $kind } айс
ice-pool = удвоенный рейтинг
try-hack = { $action ->
    *[sneak] { $who } тихо взламывает { ACCUSATIVE($whom) }
    [force] { $who } взламывает { ACCUSATIVE($whom) } силой
    [spike] { $who } бьёт { ACCUSATIVE($whom) } шипом
    [crash] { $who } рушит программу { GENITIVE($whom) }
    [erase] { $who } стирает метки { GENITIVE($whom) }
    [edit] { $who } правит файл { GENITIVE($whom) }
    [control] { $who } берёт { ACCUSATIVE($whom) } под управление
    [spoof] { $who } подменяет команду для { GENITIVE($whom) }
    [snoop] { $who } подслушивает { ACCUSATIVE($whom) }
    [hide] { $who } прячется от { GENITIVE($whom) }
    [perceive] { $who } высматривает { ACCUSATIVE($whom) }
    [trace] { $who } отслеживает { ACCUSATIVE($whom) }
    [reboot] { $who } перезагружает { ACCUSATIVE($whom) }
    [format] { $who } форматирует { ACCUSATIVE($whom) }
    }
    .caseless = { $who } → { $whom }, { $action ->
       *[sneak] тихий взлом
        [force] взлом силой
        [spike] шип данных
        [crash] обрушение программы
        [erase] стирание меток
        [edit] правка файла
        [control] управление
        [spoof] подмена команды
        [snoop] прослушка
        [hide] уход из виду
        [perceive] осмотр
        [trace] отслеживание
        [reboot] перезагрузка
        [format] форматирование
    }
try-ice = { $kind ->
    [patrol] { $who } высматривает { ACCUSATIVE($whom) }
    [probe] { $who } зондирует { ACCUSATIVE($whom) }
    [tar-baby] { $who } опутывает { ACCUSATIVE($whom) }
    [track] { $who } отслеживает { ACCUSATIVE($whom) }
    [scramble] { $who } сбивает связь { GENITIVE($whom) }
    *[other] { $who } бьёт { ACCUSATIVE($whom) }
    }
    .caseless = { $who } → { $whom }
try-jack-out = { $who } рвёт захват канала
try-thread = { $who } плетёт форму, уровень { $level }
try-thread-form = { $who } плетёт форму «{ $form }», уровень { $level }
try-matrix-soak = { $who } гасит матричный урон
try-biofeedback = { $who } терпит биоотклик
try-dumpshock = { $who } терпит шок выброса
try-fading = { $who } терпит угасание
seen-hack = { $who } действует в Матрице
seen-hack-at = { $who } берётся за { ACCUSATIVE($whom) } в Матрице
    .caseless = { $who } → { $whom }, в Матрице
warn-too-few-marks = { $who }: нужно меток — { $needed }, а есть { $held }.
warn-host-takes-no-damage = { $who } — хост, урон ему не страшен.
no-persona = { $who } не в Матрице: задать { $who } коммлинк=3, или дека=6/5/4/3 рейтинг-устройства=3, или для замка и камеры устройство=3
no-device-rating = Деке нужен рейтинг: задать { $who } рейтинг-устройства=N
no-deck = { $who }: «{ $lacks }» на нуле, нужна дека: задать { $who } дека=6/5/4/3 рейтинг-устройства=3
no-array-to-swap = Переставлять атрибуты может только дека или хост, а { $who } — ни то ни другое.
no-bricked = { $who }: устройство сгорело. Сначала почините: исцелить { $who } 1М
no-link-locked = { $who }: канал захвачен, надо вырваться: отключиться { $who }
no-host = Айс запускает только хост. Сделать хостом: задать { $who } хост=4
no-body = { $who } есть только в Матрице, а там бьют командой «взломать».
no-resonance = Формы плетёт только техномант: задать { $who } резонанс=N
no-vehicle = { $who } — не машина, впрыгнуть нельзя. Сделать машиной: задать { $who } дрон или транспорт
no-rigger = { $who } — не риггер. Риггера называют первым: впрыгнуть РИГГЕР МАШИНА
no-second-rigger = { $machine }: там уже { $by }. Выйти: впрыгнуть { $by } наружу
no-jump-out = { $who } сейчас не в машине.
no-blow-from-vr = { $who } сейчас в машине: { $machine }. Атакуйте ею или сначала: впрыгнуть { $who } наружу
no-marks-to-place = Несколько меток ставят только «пролезть» и «вломиться».
no-more-marks = Меток бывает не больше { $most }.
want-deck = Атака, Маскирование, Обработка данных и Файрвол, например 6/5/4/3
want-matrix-action = действие в Матрице
unknown-matrix-action = Действия «{ $text }» в Матрице нет. Tab покажет все: пролезть, вломиться, шип, управлять…
want-matrix-attribute = атака, маскирование, обработка данных или файрвол
unknown-matrix-attribute = У деки нет «{ $text }»: есть атака, маскирование, обработка данных и файрвол.
want-ice = вид айса, например чёрный
unknown-ice = Айса «{ $text }» нет. Tab покажет все: патрульный, боевой, чёрный…
ask-hacker = Кто взламывает?
ask-hack-target = Что взламывает { $who }?
ask-level = Какого уровня? Хватит одного числа.
ask-fading = Угасания этой формы на листе нет. Допишите его, например: угасание +1
meaning-matrix-attribute = атрибут деки
meaning-hack = { $action ->
    *[sneak] тихо пометить
    [force] пометить силой
    [spike] повредить
    [crash] остановить программу
    [erase] снять его метки
    [edit] изменить файл
    [control] управлять устройством
    [spoof] подделать приказ
    [snoop] читать его связь
    [hide] уйти из виду
    [perceive] заметить
    [trace] узнать, где он
    [reboot] перезапустить
    [format] стереть всё
    }
leaves-in = уйдёт через { $span }
services = { $count } { $count ->
    [one] услуга
    [few] услуги
   *[many] услуг
}
log-sustains = { $who } поддерживает «{ $spell }»
log-released = { $who } отпускает «{ $spell }»
log-counters = { $who } ставит контрмагию: { $dice }
log-shielded = { $who }: +{ $dice } против следующего заклинания
counter-sustaining = держит: { $spells }
counter-counterspelling = контрмагия { $left }
counter-shielded = щит +{ $dice }
tag-sustaining = держит { $count }
interrupt-full = полная защита
interrupt-dodge = уклонение
interrupt-block = блок
interrupt-parry = парирование
interrupt-intercept = перехват
interrupt-dirt = залечь
edge-push = за пределом
edge-seize = захват инициативы
edge-blitz = блиц
edge-reroll = второй шанс
edge-close-call = на волосок

## Rolls

part-retries = повтор
part-defences = прошлые защиты
part-intervals = интервалы
part-tending = уход
part-damage-value = урон
part-penetration = ББ
part-net-hits = чистые успехи
part-soaked = поглощено
part-surprise = внезапность
part-teamwork = помощники
part-drain = истощение
part-noise = шум
part-silent = скрытый режим
part-marks = метки
part-backlash = отдача
part-fading = угасание
part-control-rig = риг
part-hardened = усиленная броня
part-stopped = не пробивает
part-weapon = оружие
part-aim = прицел
part-recoil = отдача
part-burst = очередь
part-cover = укрытие
part-reach = досягаемость
part-prone = лёжа
part-target-prone = цель лежит
part-falloff = расстояние
part-medkit = аптечка
part-resisted = отражено
part-sustaining = поддержание «{ $spell }»
part-counterspelling = контрмагия
part-lost-essence = потеря Сущности
part-awakened-patient = пробуждённый пациент
place-indoors = в помещении
place-street = на улице
place-combat = в бою
part-hits = успехи
pool-lost = ещё { $count } сверх лимита
cap-physical = физический
cap-mental = ментальный
cap-social = социальный
cap-astral = астральный
cap-force = мощь
cap-level = уровень
cap-accuracy = точность
glitch-glitch = ГЛИТЧ
glitch-critical = КРИТИЧЕСКИЙ ГЛИТЧ
try-first-aid = { $who } оказывает помощь { DATIVE($whom) }
    .caseless = { $who } оказывает помощь, пациент — { $whom }
try-stabilise = { $who } стабилизирует { ACCUSATIVE($whom) }
    .caseless = { $who } стабилизирует, пациент — { $whom }
try-tend = { $who } выхаживает { ACCUSATIVE($whom) }
    .caseless = { $who } ухаживает, пациент — { $whom }
the-doctor = Врач
try-cast = { $who } колдует, мощь { $force }
try-cast-at = { $who } колдует против { GENITIVE($whom) }, мощь { $force }
    .caseless = { $who } колдует, мощь { $force }, цель — { $whom }
try-spell = { $who } колдует «{ $spell }», мощь { $force }
try-summon = { $who } призывает духа { $kind }, мощь { $force }
try-overwatch = Надзор растёт
try-spell-at = { $who } колдует «{ $spell }» в { ACCUSATIVE($whom) }, мощь { $force }
    .caseless = { $who } колдует «{ $spell }», мощь { $force }, цель — { $whom }
try-spell-on = { $who } колдует «{ $spell }» на { ACCUSATIVE($whom) }, мощь { $force }
    .caseless = { $who } колдует «{ $spell }», мощь { $force }, цель — { $whom }
try-soak = { $who } поглощает
try-resist = { $who } сопротивляется
try-suppress = { $who } ведёт огонь на подавление ({ $weapon })
try-avoid = { $who } уходит из-под огня
try-throw = { $who } бросает гранату ({ $weapon }) в { ACCUSATIVE($whom) }
    .caseless = { $who } бросает гранату ({ $weapon }), цель — { $whom }
try-scatter = Отлёт в метрах
try-surprise = { $who }, проверка внезапности
try-help = { $who } помогает
verdict-heals-nothing = { $attempt }: не помогает
try-drain = { $who } терпит истощение
try-initiative-gained = { $who }, новые кубики инициативы
try-initiative-lost = { $who }, потерянные кубики инициативы
try-duration = Десятки минут
boost-initiative-dice = инициатива +{ $count }к6
sequel = потом { $what }
sequel-crash = отходняк { $span }
try-recover = { $who } восстанавливается ({ $track })
try-work = { $who } работает: { $label }

## The log

log-tended = { $who }: ещё { $dice } { $dice ->
    [one] кубик
    [few] кубика
   *[other] кубиков
} к восстановлению
log-edge = { $who } тратит Грань: { $on }
log-edge-burnt = { $who } сжигает очко Грани
log-edge-refreshed = { $who }: Грань { $left } из { $rating }
log-job = { $who } начинает работу «{ $label }»: { $threshold } { $threshold ->
    [one] успех
    [few] успеха
   *[other] успехов
}, бросок раз в { $span }
log-job-done = { $who } заканчивает работу «{ $label }»
log-job-failed = { $who } проваливает работу «{ $label }»: { $hits } из { $threshold }
log-aimed = { $who } целится, +{ $dice }
log-empty = { $who }: патроны кончились ({ $weapon })
log-fired = { $weapon }: выпущено { $rounds }, осталось { $left }
log-reloaded = { $who } перезаряжает оружие: { $weapon }
log-conditions = Условия: { $conditions }
log-conditions-off = Условия больше не мешают
log-explosion = Гремит взрыв
log-blast = Взрыв, { $damage }
log-caught = { $who }: до взрыва { $length }

## Warnings

warn-old-wound = { $who }: ране больше часа, для первой помощи поздно.
warn-treated-already = { $who }: первая помощь уже оказана.
warn-aid-after-heal = { $who }: Исцеление уже было, а первую помощь оказывают до него.
warn-needs-training = { $who }: навыка «{ $skill }» нет, а без обучения его не применяют.
warn-score-too-low = { $who }: инициативы меньше, чем нужные { $cost }.
warn-already-on-full-defence = { $who } уже в полной защите и не платит снова.
warn-edge-twice = { $who } уже тратит на это Грань.
warn-edge-not-spent = { $who }: потраченная здесь Грань не срабатывает и остаётся в запасе.
warn-burnt-while-safe = { $who } не при смерти, но очко всё равно сгорает навсегда.
warn-aimed-fully = { $who }: прицел не бывает больше половины Воли.
warn-in-the-way = Под ударом и свои: { $who }.
warn-second-dose = { $who } уже под этим препаратом. Срок пойдёт заново, а расплата сложится.
warn-track-is-clear = { $who }: шкала «{ $track }» пуста.
warn-out-of-body = { $who } в астрале или ВР: ускорение подействует только в теле.
warn-force-too-high = { $who }: предел мощи — { $most }, то есть две Магии.
warn-immune-to-spell = { $who } — машина, это заклинание ей не вредит.
warn-spell-scatters = Заклинание уходит в сторону и бьёт названных только мощью. Если кого-то оно не задело, исправьте запись без него.
warn-healed-already = { $who }: эти раны уже лечили заклинанием.
warn-not-dying = { $who } не при смерти.
warn-force-under-overflow = { $who }: избыток урона { $overflow }, и мощь нужна не меньше.
warn-no-services-left = { $who }: столько услуг не осталось.
warn-only-drain = { $who }: эти клетки — истощение, его лечит только отдых.
warn-in-that-mode = { $who } уже в этом режиме.
warn-no-data-processing = { $who }: обработка данных не задана и считается нулём.
warn-no-such-mode = { $weapon }: нет нужного режима ({ $modes }).
warn-short-of-rounds = { $who }: патронов осталось только { $rounds }.
warn-out-of-range = { $length } — дальше предельной дальности.

## The timeline

need-stabilising = нужно { $hits } { $hits ->
    [one] успех
    [few] успеха
   *[other] успехов
}
need-first-aid = нужна первая помощь
need-rest = нужен отдых
job-unnamed = работа { $number }

## Refusals

no-edge = { $who }: Грани не осталось. Её возвращает «грань ИМЯ восполнить».
no-edge-to-burn = { $who }: сжигать нечего, Грани нет.
no-misses = { $who }: промахов нет, перебрасывать нечего.
no-roll-to-amend = { $who }: такого броска там нет. Другую запись выбирает «вставить после N грань …».
no-pool-lately = Недавних бросков нет.
no-roll-before-arriving = Этот бросок, последний, сделан ещё до появления персонажа в игре.
no-glitch = { $who }: глитча не было.
no-retry = Повторить можно только проваленный «бросок», а последний не провален.
no-fire-from-melee = Для такого режима огня нужно стрелковое оружие, а в руках — { $weapon }.
no-data-processing = Для ВР нужно устройство: задать { $who } коммлинк=N, деку или обработка-данных=N
no-limit-to-change = У этой проверки нет лимита, и прибавлять не к чему. Укажите сам лимит, без знака.
no-rounds = { $weapon }: патронов нет. Поможет «перезарядить { $who }».
no-gun = { $who }: заряжать нечего. Режимы и магазин задаёт команда «оружие».
no-gun-to-fire = { $who }: стрелять не из чего. Оружие даёт команда «оружие».
no-second-target = { $name }: у этого нет области, цель может быть только одна.
no-target-for-spell = { $spell }: нужна цель.
no-spell-sustained = { $who } такого заклинания не поддерживает.
no-counterspelling = { $who }: кубиков контрмагии в этом раунде осталось { $left }.
no-medicine-for-machines = { $who } — машина: лекарства, препараты и целебные чары ей ни к чему. Чинит команда «исцелить».
no-tending-the-dying = { $who } при смерти, и уход этого не остановит. Стабилизирует команда «лечить».
no-job-running = Работа «{ $label }» уже идёт. Назовите новую через «как».

## Mistakes in a command

bad-twice = Лимит или трешхолд назван дважды. Оставьте один.
unknown-trait = Навыка или атрибута «{ $text }» нет.
unknown-job = Работа «{ $text }» не идёт.
want-job = работа
want-initiative = инициатива вроде 12+3к6
want-damage-code = урон вроде 8Ф или Сила+2Ф
want-boxes = урон вроде 6Ф или 4О
bad-call-shadowrun = «{ $text }» — не бросок. Назовите успехи (4, с глитчем 4г) или грани (6,5,1), а между бросками — «и».
want-pool = число кубиков или навык
want-bracket = закрывающая скобка
want-threshold = «против» и трешхолд
want-ammunition = вид патронов
want-drug = препарат
want-spell = заклинание
want-spirit = вид духа: воздуха, зверей, земли, огня, человека, воды, стражи, наставления, растений или труда
want-reagents = число реагентов, оно станет лимитом
ask-caster = Кто колдует?
ask-spell-target = «{ $spell }» — в кого?
ask-force = С какой мощью? Хватит одного числа.
want-drain = поправка к мощи, например -3 или М-3
want-delivery = мана, физическое или непрямое
want-category = боевое, обнаружение, здоровье, иллюзия или манипуляция
want-world = режим
unknown-drug = Препарата «{ $text }» нет.
unknown-spell = Заклинания «{ $text }» нет.
unknown-spirit = Духа «{ $text }» нет.
unknown-sustained = Заклинание «{ $text }» не поддерживается.
unknown-world = Режима «{ $text }» нет.
want-rating = рейтинг, например 4
unknown-ammunition = Патронов «{ $text }» нет.
unknown-grenade = Гранаты «{ $text }» нет.
want-condition = свет=, видимость=, ветер= или «выкл»
want-condition-level = 0, -1, -3 или -6
want-range = класс вроде «тяжёлый пистолет» или метры вроде 5/20/40/60
want-attribute = атрибут
want-kind-of-damage = Ф или О, можно с (э), (огонь), (кислота) или (холод)
want-victim = кого задело, например г1 или г2=3, либо «в» и клетка
want-explosive = урон вроде 16Ф либо «осколочная», «фугасная», «светошумовая»
doubt-no-falloff = Для расстояний нужен «спад», то есть потеря урона на метр, или «радиус».
doubt-number-and-cover = Укрытие само даёт кубики защите, а { $by } достанется ещё и атакующему.
warn-no-weapon = { $who } без оружия и бьёт голыми руками. Для навыка «{ $skill }»: { $line }
warn-not-from-the-armoury = С «урон=» из арсенала ничего не берётся. Чтобы изменить оружие из арсенала, сначала дайте: { $line }
with-the-armoury = В арсенале нет «{ $name }». { $text }
stock-ganger = Смел в толпе: палит не целясь и бежит, когда двое упали.
stock-hound = Находит спрятавшихся, бросается на ближайшего и не отпускает.
stock-guard = Прячется в укрытие, зовёт подмогу и бьёт короткими очередями.
stock-cop = Предупреждает, начинает с тазера и ждёт подкрепления.
stock-drone = Стоит на посту и поливает огнём всё, что движется.
stock-spider = Ждёт в ВР тревоги хоста и бьёт шипом того, кто забрался глубже.
stock-maglock = Открывается меткой и затем действием «управлять».
stock-office-host = Держит патрульный айс, а получив метку, запускает зондирующий и затем боевой.
stock-secure-host = Держит патрульный айс, потом запускает липкий, чёрный и следящий.
stock-bruiser = Тролль: идёт сквозь огонь, чтобы огреть самого крепкого.
stock-mage = Держится за спинами, отражает заклинания и начинает с оглушающих.
stock-sniper = Целится издалека, бьёт по магу и после двух выстрелов уходит.
stock-samurai = Действует трижды за раунд: очередь на сближении, затем клинок.
stock-commando = Спецназ: один прижимает огнём, остальные обходят и бьют разом.

## Commands

command-shadowrun-roll = Проверка. «против 3» — трешхолд, «против 10к6» — пул. Помощники бросают первыми, а «купить» даёт успех за каждые 4 кубика. Можно и просто кубики: 2к6+3.
    .brief = Бросить навык, пул или кубики
    .words = проверка тест
    .usage = бросок [ИМЯ…] ПУЛ [с ПОМОЩНИК…] [±N] [лимит Л|±N] [против ТРЕШХОЛД | против [ИМЯ] ПУЛ] [грань|купить]
    .example = бросок Анна Скрытность + Ловкость -2 против 2
command-shadowrun-retry = Повторяет последний проваленный бросок, каждый раз на два кубика меньше.
    .brief = Повторить проваленный бросок
    .words = ещё снова
    .usage = повторить
    .example = повторить выпало 2
command-shadowrun-attack = От выстрела через защиту и поглощение до клеток. Отдача, дальность и условия считаются сами. Группа атакует одной записью, цели раздаются по кругу.
    .brief = Атаковать: от выстрела до клеток
    .words = выстрелить ударить граната
    .usage = атака А Б [с ОРУЖИЕ] [очередь|длинная|автоогонь] [25м] [укрытие|хорошее-укрытие] [±N] [защита ±N] [урон ±N] [бб ±N] [врасплох] [грань] [ИМЯ=МЕТРЫ…]
    .example = атака Анна Боб укрытие выпало 2 и 1 и 1
command-shadowrun-aim = Ещё кубик к следующей атаке, но не больше половины Воли. Сбрасывает отдачу.
    .brief = Прицелиться: кубик сверху
    .usage = прицел ИМЯ…
    .example = прицел Анна
command-shadowrun-reload = Заряжает оружие в руках или названное. Патроны прежние, если не названы другие.
    .brief = Перезарядить оружие
    .words = патроны магазин
    .usage = перезарядить ИМЯ… [ОРУЖИЕ] [с ПАТРОНЫ]
    .example = перезарядить Анна бронебойными
command-shadowrun-suppress = Двадцать патронов по площади. Кто стоит, уходит из-под огня или получает пулю, и все теряют кубики на раунд.
    .brief = Вести подавляющий огонь
    .words = прижать
    .usage = подавить ИМЯ ЦЕЛЬ… [с ОРУЖИЕ] [25м] [±N] [грань]
    .example = подавить Анна Боб Кэт
command-shadowrun-blast = Взрыв: его только поглощают. Число после имени — расстояние, а от клетки его считает поле.
    .brief = Устроить взрыв
    .words = граната бомба
    .usage = взрыв УРОН|осколочная|фугасная|светошумовая [бб ±N] [спад N] [радиус N] [в КЛЕТКА] ИМЯ[=МЕТРЫ]…
    .example = взрыв 16Ф бб -2 спад 2 Анна Боб=3
command-shadowrun-run = Бег до конца раунда: -2 к действиям и +2 к защите. На поле его даёт и длинный ход.
    .brief = Бежать в этом раунде
    .usage = бег ИМЯ…
    .example = бег Анна
command-shadowrun-conditions = Свет, видимость и ветер: 0, -1, -3 или -6. Из них и дальности в атаке считается худшее.
    .brief = Задать свет, видимость и ветер
    .words = темнота дым погода
    .usage = условия [свет=N] [видимость=N] [ветер=N] | выкл
    .example = условия свет=-3 ветер=-1
command-shadowrun-soak = Урон, который поглощают, но от которого не уйти: граната, падение.
    .brief = Поглотить урон, от которого не уйти
    .words = падение броня
    .usage = поглотить ИМЯ… УРОН [бб ±N]
    .example = поглотить Боб 8Ф бб -2
command-shadowrun-interrupt = Тратит инициативу: 10 за полную защиту, 5 за остальное.
    .brief = Полная защита, уклонение или блок
    .words = парировать
    .usage = прерывание ИМЯ полная|уклонение|блок|парирование|перехват|залечь
    .example = прерывание Анна полная
command-shadowrun-edge = Тратит, сжигает или восполняет Грань. Переброс, на-волосок и за-пределом правят последнюю запись с пулом: названный бросок, а иначе первый.
    .brief = Потратить, сжечь или восполнить грань
    .words = переброс удача
    .usage = грань ИМЯ переброс|на-волосок|за-пределом [атаку|защита|поглощение|истощение] | захват|блиц|сжечь | восполнить [N]
    .example = грань Анна переброс
command-shadowrun-cast = Заклинание: бросок, действие на цели и истощение. Без названия — только бросок и истощение.
    .brief = Сотворить заклинание с истощением
    .words = магия
    .usage = каст ИМЯ [ЗАКЛИНАНИЕ [ЦЕЛЬ…] [в КЛЕТКА]] мощь N [±N] [истощение ±N] [лимит N] [против …] [грань]
    .example = каст Анна Манастрела Боб мощь 5
command-shadowrun-release = Прекращает поддерживаемое заклинание или все сразу; отпускает духа.
    .brief = Снять заклинание или отпустить духа
    .usage = отпустить ИМЯ [ЗАКЛИНАНИЕ [ЦЕЛЬ]]
    .example = отпустить Анна Броня
command-shadowrun-counter = Даёт кубики контрмагии к ближайшей защите каждого от заклинания в этом раунде.
    .brief = Прикрыть других контрмагией
    .words = магия защитить
    .usage = контрмагия ИМЯ КУБИКИ ЦЕЛЬ…
    .example = контрмагия Анна 2 Анна Кэт
command-shadowrun-summon = Призывает духа: по услуге за чистый успех. Он уйдёт в 06:00 или 18:00.
    .brief = Призвать духа
    .words = магия
    .usage = призвать ИМЯ ВИД мощь N [как ИМЯ] [±N] [грань]
    .example = призвать Анна духа огня мощь 4
command-shadowrun-spell = Записывает заклинание в лист. С типом оно боевое и само наносит урон.
    .brief = Записать заклинание в лист
    .words = выучить магия
    .usage = заклинание ИМЯ… НАЗВАНИЕ истощение=±N [поддерживаемое] [тип=мана|физическое|непрямое] [урон=Ф|О] [область] [касание=да]
    .example = заклинание Анна Невидимость истощение=-2 поддерживаемое
command-shadowrun-damage = Заполняет клетки без брони и броска: 6Ф — физический, 4О — оглушение.
    .brief = Заполнить клетки без броска
    .words = раны вред
    .usage = урон ИМЯ… КЛЕТКИ
    .example = урон Боб 6Ф
command-shadowrun-heal = Сразу очищает клетки, даже у мёртвых.
    .brief = Очистить клетки сразу, без броска
    .words = вылечить воскресить раны
    .usage = исцелить ИМЯ… КЛЕТКИ|всё
    .example = исцелить Боб 2О
command-shadowrun-hospital = Уход врача с 12 кубиками и лимитом 8, по 500 нюйен в день из кошелька пациента, до выздоровления.
    .brief = Отдать под уход врача, за плату
    .words = клиника док госпиталь
    .usage = больница ИМЯ… [выкл]
    .example = больница Боб
command-shadowrun-treat = Стабилизирует умирающего Первой помощью или Медициной. Остальным лечит по клетке за успех сверх 2.
    .brief = Первая помощь или стабилизация
    .words = лечить аптечка раны
    .usage = лечить РАНЕНЫЙ врач ЛЕКАРЬ [аптечка N] [±N] [грань]
    .example = лечить Боб врач Анна аптечка 3
command-shadowrun-drug = Доза. Она учтена в каждом броске, а отходняк виден на шкале времени.
    .brief = Принять препарат
    .words = наркотик стимулятор
    .usage = препарат ИМЯ… джаз|крэм|камикадзе|стимпластырь N
    .example = препарат Анна джаз
command-shadowrun-resist = Яд, биофидбек или шок выброса: урон минус успехи, без брони.
    .brief = Сопротивляться токсину или биоотдаче
    .words = яд газ
    .usage = сопротивление ИМЯ… УРОН с НАБОР
    .example = сопротивление Анна 8О с Тело + Воля
command-shadowrun-mode = В астрал или ВР и обратно. Посреди раунда инициатива меняется сразу.
    .brief = Уйти в астрал или ВР либо вернуться
    .words = матрица
    .usage = режим ИМЯ… физический|астрал|холодный сим|горячий сим
    .example = режим Анна астрал
command-shadowrun-overwatch = Прибавляет к счёту надзора или задаёт его. Он растёт на 2д6 каждые 15 минут; игроки его не видят.
    .brief = Вести счёт надзора
    .words = матрица взлом
    .usage = надзор ИМЯ… +N|0
    .example = надзор Анна +3
command-shadowrun-hack = Действие в Матрице, с метками, уроном и надзором. Tab покажет действия, обычное — «пролезть». Взломщику нужны дека= и рейтинг-устройства=, а цели — хост=, устройство= или коммлинк=.
    .brief = Взломать устройство, хост или персону
    .words = декер метка шип айс
    .usage = взломать ИМЯ ЦЕЛЬ [ДЕЙСТВИЕ] [метки N] [шум N] [±N] [грань]
    .example = взломать Анна Сейф вломиться метки 2
command-shadowrun-swap = Меняет местами два атрибута деки.
    .brief = Перенастроить деку
    .words = матрица
    .usage = переставить ИМЯ АТРИБУТ АТРИБУТ
    .example = переставить Анна маскирование файрвол
command-shadowrun-launch = Хост запускает айс: тот вступает в бой и скрыт, пока не начнёт действовать.
    .brief = Запустить айс хоста
    .words = матрица лёд
    .usage = запустить ХОСТ ВИД [как ИМЯ]
    .example = запустить Сейф чёрный
command-shadowrun-jack-out = Перезагрузка: сбрасывает метки и надзор и выбрасывает из ВР. При захвате канала нужен бросок.
    .brief = Выдернуть шнур и перезагрузиться
    .words = матрица шок выброса
    .usage = отключиться ИМЯ
    .example = отключиться Анна
command-shadowrun-converge = Что делает надзор на 40: 12М с поглощением и перезагрузка, даже при захвате канала.
    .brief = Надзор наносит удар
    .words = матрица
    .usage = схождение ИМЯ
    .example = схождение Анна
command-shadowrun-thread = Комплексная форма техноманта и её угасание. Что она делает, решаете вы.
    .brief = Сплести комплексную форму
    .words = матрица техномант резонанс
    .usage = сплести ИМЯ [ФОРМА] уровень N [угасание ±N] [против …] [±N] [грань]
    .example = сплести Боб уровень 4 угасание +1
command-shadowrun-jump = Риггер берёт дрон или транспорт в свои руки: машина действует в его ход и его кубиками.
    .brief = Впрыгнуть в машину или выйти из неё
    .words = риггер дрон транспорт
    .usage = впрыгнуть ИМЯ МАШИНА|наружу
    .example = впрыгнуть Анна Рысь
command-shadowrun-tend = Медицина: её успехи добавляют кубики к восстановлению.
    .brief = Ухаживать, чтобы скорее выздоровел
    .words = медицина врач раны
    .usage = ухаживать РАНЕНЫЙ врач ЛЕКАРЬ [±N] [грань]
    .example = ухаживать Боб врач Анна
command-shadowrun-extended = Начинает работу, броски которой идут вместе с часами.
    .brief = Начать долгую работу
    .words = ремонт
    .usage = продлённый ИМЯ ПУЛ [лимит Л] против ТРЕШХОЛД каждые СРОК [как НАЗВАНИЕ]
    .example = продлённый Анна 9 против 12 каждые 1ч как дрон
command-shadowrun-stop = Бросает работу.
    .brief = Бросить работу
    .words = отменить
    .usage = стоп НАЗВАНИЕ
    .example = стоп машина
command-shadowrun-weapon = Даёт оружие из арсенала, по виду или модели, или меняет его. С «урон=» описывает новое целиком. В ход идёт то, которым били последним, а до того первое.
    .brief = Дать оружие из арсенала
    .words = вооружить пистолет меч
    .usage = оружие ИМЯ… ОРУЖИЕ [урон=УРОН] [бб=±N] [точность=N] [навык=НАВЫК] [режимы=РЕЖИМЫ] [компенсация=N] [магазин=N] [дальность=КЛАСС] [досягаемость=N] [кубики=±N] [спад=N] [радиус=N] [магическое]
    .example = оружие Анна тяжёлый пистолет
command-shadowrun-rule = Меняет правило стола с этой минуты. Список даёт Tab.
    .brief = Изменить домашнее правило
    .words = настройки
    .usage = правило ИМЯ ЗНАЧЕНИЕ
    .example = правило глитч больше-половины

## Prepared files

chummer-packing = Файл не распаковывается: он оборван или слишком велик. Сохраните его из Chummer заново.
chummer-xml = XML повреждён ({ $complaint }). Сохраните его из Chummer заново.
chummer-not-a-save = Это не персонаж Chummer.
chummer-edition = Это персонаж для { $edition }, а читается только SR5.
chummer-nameless = У персонажа нет ни прозвища, ни имени. Задайте его в Chummer.
chummer-summary = { $name }: инициатива { $initiative }, броня { $armour }, клетки { $physical } и { $stun }, { $skills } { $skills ->
    [one] навык
    [few] навыка
   *[other] навыков
}
chummer-doubt = Не понято и пропущено: { $what }
chummer-bonus = Не учтено, помните об этом в игре: { $what }
chummer-native = Родной язык { $name }
chummer-knowledge = Знание { $name }
chummer-smartlink = Смартлинк
chummer-no-attribute = { $name }: в Chummer не указан тип, так что атрибут называйте при броске.
chummer-no-range = { $name } ({ $class }): дальности неизвестны. Их задаёт «оружие … дальность=».
chummer-same = С прошлого файла ничего не изменилось.
chummer-lifestyle = { $name }: расход взят по базовой цене, { $cost }, без качеств и поправок. Его меняет команда «расход».
chummer-contact = Контакт
chummer-enemy = Враг
chummer-pet = Питомец
chummer-ties = Связи { $connection }, Лояльность { $loyalty }
chummer-figure = { $what } { $game }, в файле { $save }
chummer-purse-kept = Остаются цифры из игры: { $what }
chummer-on-the-sheet = Остальное в листе: оружие — { $weapons }, заклинания — { $spells }, бонусы — { $bonuses }.
chummer-templates = Шаблоны для команды «добавить» — { $names }
chummer-changed = Изменилось: { $what }
chummer-gained = Новое: { $what }
chummer-lost = Пропало: { $what }
chummer-kept = Оставлено ваше: { $what }

## Pages

page-rolled-shadowrun = Закончите команду словами «выпало А и Б» в порядке бросков: успехи (4), успехи с глитчем (4г), грани (6,5,1) или ?, чтобы бросила программа. «выпало Анна=4 и Боб=2» говорит, где чей бросок.
tables-shadowrun = # Трешхолды
    Легко 1, средне 2, трудно 4, очень трудно 6, предельно 8 и больше.
    # Раны
    Каждые 3 клетки шкалы отнимают кубик. Полная шкала оглушения лишает сознания, полная физическая — начинает умирание.
    # Огонь
    одиночный: 1 патрон.  очередь: 3 и -2 к защите.  длинная: 6 и -5.  автоогонь: 10 и -9.
    # Защита
    Укрытие +2, хорошее укрытие +4. Каждая прежняя защита после своего хода: -1.
    Полная защита добавляет волю и стоит 10 инициативы. Уклонение, блок и парирование один раз добавляют навык и стоят 5.
    # Дальность, свет, видимость и ветер
    Каждое даёт 0, -1, -3 или -6, и считается только худшее. Два равных — на ступень хуже.

## The start screen

demo-shadowrun = Демо, ничего не сохраняется. Нажмите ф, Tab и Enter. На вопрос, что выпало у игрока, Enter бросит за него. А :пригласить даст игрокам их страницы.
rule-about-glitch = Сколько единиц дают глитч: «половина» или «больше-половины».
    .name = Единиц для глитча
rule-about-extended = Пул продлённой проверки: «убывают» или «постоянные».
    .name = Пул долгой работы
rule-about-limits = Где действует лимит: «всегда» или только «навыки».
    .name = Лимит действует
rule-about-brackets = Одиночные скобки: «стол» — это (лимит) [трешхолд], «книга» — наоборот.
    .name = Как читать скобки
rule-about-edge-rest = За какой срок сам возвращается пункт Грани, например 1д, или «выкл».
    .name = Грань возвращается раз в

## Panes

empty-shadowrun = Пока никого. Нажмите Ф и Enter, чтобы создать персонажа или взять готовых противников. «:загрузить ФАЙЛ» читает состав или файл Chummer.
