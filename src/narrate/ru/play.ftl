## Words

yes = да
no = нет
someone = кто-то
someone-first = Кто-то
someone-declined = кто-то, кого-то, кому-то, кого-то, кем-то
reminder = напоминание
round = Раунд { $round }
pass = Проход { $pass }
clock-day = День { $day }, { $time }
day-counted = день { $day }
moon-new = { $moon }: новолуние
moon-waxing = { $moon } растёт
moon-full = { $moon }: полнолуние
moon-waning = { $moon } убывает
unit-day = д
unit-hour = ч
unit-minute = м
unit-second = с
short-day = { $count } дн.
short-hour = { $count } ч
short-minute = { $count } мин
short-second = { $count } с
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
points-edge = Грань
points-action = ОД
percent-tiny = <1%
percent-huge = >99%
status-unhurt = без ран
status-scratched = царапина
status-wounded = рана
status-severe = тяжёлая рана
status-incapacitated = выход из строя
status-unconscious = без сознания
status-dying = при смерти
status-dead = смерть
status-stable = вне опасности
status-stunned = оглушение
is-unhurt = без ран
is-scratched = царапина
is-wounded = рана
is-severe = тяжёлая рана
is-incapacitated = ВНЕ СТРОЯ
is-unconscious = БЕЗ СОЗНАНИЯ
is-dying = ПРИ СМЕРТИ
is-dead = { GENDER($who) ->
        [feminine] МЕРТВА
       *[other] МЁРТВ
    }
scope-attack = на атаку
scope-defence = на защиту
scope-actions = на действия
effect-until-round = до раунда { $round }
effect-through-round = до конца раунда { $round }
effect-left = ещё { $span }

## Rolls

part-untrained = { $skill } без навыка
part-wounds = раны
part-passes = проходы
dice-called = выпало { $dice }
dice-bought = куплено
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
against-ladder = { $roll }, нужно { $level }
against-threshold = { $roll }, нужно { $hits }
try-roll = Бросок
try-opposed = { $test } против { GENITIVE($whom) }
    .caseless = { $test }, соперник — { $whom }
try-attack = { $who } атакует { ACCUSATIVE($whom) } { WEAPON_MEANS($weapon) }
    .caseless = { $who } атакует { WEAPON_MEANS($weapon) }, цель — { $whom }
try-mishap = { $who }: цена глитча, { $dice }
attack-success = { $who } { WEAPON_KIND($weapon) ->
    [melee] бьёт
    [natural] впивается в
   *[other] попадает в
} { ACCUSATIVE($whom) } { WEAPON_MEANS($weapon) }
    .caseless = { $who } { WEAPON_KIND($weapon) ->
        [melee] бьёт
        [natural] впивается
       *[other] попадает
    } { WEAPON_MEANS($weapon) }, цель — { $whom }
attack-tie = { $who } едва не задевает { ACCUSATIVE($whom) } (ничья)
    .caseless = { $who } чуть-чуть не достаёт (ничья), цель — { $whom }
attack-failure = { $who } промахивается по { DATIVE($whom) }
    .caseless = { $who } промахивается, цель — { $whom }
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
seen-hit = { $who } попадает в { ACCUSATIVE($whom) }
    .caseless = { $who } попадает, цель — { $whom }
seen-miss = { $who } промахивается по { DATIVE($whom) }
    .caseless = { $who } промахивается, цель — { $whom }
seen-treat = { $who } лечит { ACCUSATIVE($whom) }: { $outcome }
    .caseless = { $who } лечит, пациент — { $whom }: { $outcome }
seen-cast = { $who } колдует
seen-summon = { $who } призывает духа
seen-cast-at = { $who } колдует на { ACCUSATIVE($whom) }
    .caseless = { $who } колдует, цель — { $whom }
seen-suppress = { $who } ведёт огонь на подавление
seen-throw = { $who } бросает гранату: { $outcome }
digest-hit = { $who } → { $whom }
digest-hit-open = { $who } { WEAPON_KIND($weapon) ->
    [melee] бьёт
    [natural] впивается в
   *[other] попадает в
} { ACCUSATIVE($whom) }
    .caseless = { $who } → { $whom }
digest-miss = { $who } → { $whom }: мимо
digest-spell = { $who }: { $spell }
digest-spell-at = { $who } → { $whom }: { $spell }
digest-drain = ист. { $boxes }
digest-dead = смертей: { $count }
digest-hurt = задето { $count }
digest-down = пало { $count }
digest-hits = попали { $hits }/{ $count }
digest-successes = успех у { $successes }/{ $count }
digest-heals-nothing = не помогло

## The log

log-arrives = { $names } { $count ->
        [1] входит
       *[other] входят
    } в игру
log-prepared = За сценой { $count ->
    [1] ждёт
    *[other] ждут:
    } { $names }
log-exits = { $names } { $count ->
        [1] уходит
       *[other] уходят
    } со сцены
log-renamed = { $from } теперь — { $to }
log-secret = (тайно)
log-void = Не в силе: { $command }
log-fight = Бой! Раунд 1
log-fight-ended = Бой окончен на { $rounds }-м раунде
log-reminder = Напоминание: { $text }
log-due = срок: { $clock }
log-due-every = срок: { $clock }, период: { $span }
log-forgotten = Напоминание снято: { $text }
log-today = Сегодня { $date }
log-reminded = Пора: { $text }
log-template = Шаблон готов: { $name }
log-rewritten = { $who }: лист обновлён, раны прежние
log-pc = { $who } — персонаж игрока
log-npc = { $who } — персонаж мастера
log-hidden = { $who }: игроки не видят
log-shown = { $who }: игроки видят
log-lies-in-wait = { $who }: покажется при первой атаке
log-side = { $who }: сторона { $side }
log-armed = { $who } берёт { WEAPON_ACCUSATIVE($weapon) }: { $facts }
    .caseless = { $who } вооружается. { $weapon }: { $facts }
log-removed = { $who } выбывает из игры
log-erased = { $who }: из листа стёрто «{ $item }»
log-bonus = { $name } { $by } ({ $to })
log-bonus-situational = { $name } { $by } ({ $to }, по ситуации)
log-relabelled = { $who }: «{ $old }» теперь «{ $new }»
log-titled = Игра теперь называется «{ $title }»
log-left = { $who } выходит из боя
log-delayed = { $who } выжидает
log-effect-ended = { $who }: эффект «{ $label }» проходит
log-waited = Проходит { $span }
log-waited-one = Проходит { $unit ->
    [week] неделя
    [day] день
    [hour] час
   *[minute] минута
}
log-rule = Правило стола: { $rule }
log-score = { $who }, инициатива { $how }
log-unharmed = { $who } обходится без ран
metres = { $length } м
hexes = { $count } { $count ->
    [one] гекс
    [few] гекса
   *[other] гексов
}
ground-open = Ровное место
ground-rough = Бездорожье
ground-wall = Стена
log-field = Поле { $size }, гекс — { $scale }
log-field-off = Поле убрано
log-drawn = { $ground }: { $hexes }
log-placed = { $who } стоит на { $hex }
log-unplaced = { $who } вне поля
log-moved = { $who } идёт на гекс { $hex }
log-moved-for = { $who } идёт на гекс { $hex } ({ $cost } { $cost ->
        [one] шаг
        [few] шага
       *[other] шагов
    })
log-spent = { $points } ОД, осталось { $left }
job-progress = { $hits } из { $threshold }
change-is = { $who }: { $state }
change-dies = { $who } УМИРАЕТ
change-worsens = { $who } слабеет: { $state }
change-mends-a-little = { $who } поправляется, но по-прежнему { $state }
change-mends = { $who } поправляется: { $state }
change-out-of-danger = { $who } больше не при смерти, но встать не может
change-stunned = { $who } получает оглушение
change-stable = { $who } вне опасности
change-again = { $who } получает новую рану
change-deepens = { $who }: { $filled ->
    [1] { $wound }
   *[other] ещё одна { $wound }
} ({ $filled } из { $size })
change-scratched = { $who } получает царапину
change-wounded = { $who } получает рану
change-severe = { $who } получает тяжёлую рану
change-incapacitated = { $who } ВЫХОДИТ ИЗ СТРОЯ
change-unconscious = { $who } ТЕРЯЕТ СОЗНАНИЕ
change-dying = { $who } ПРИ СМЕРТИ
change-dead = { $who } ПОГИБАЕТ
change-still = { $who }: по-прежнему { $state }

## Warnings

warn-fallen = { $who } не на ногах, но всё же действует.
warn-acts-again = { $who } ходит повторно.
warn-not-hurt = { $who }: ран нет.
warn-left-out = { $who } не участвует.
warn-offstage = { $who } за сценой.
warn-left-out-of-several = без участия
warn-same-side = { $who } и { $whom } на одной стороне
warn-weapon-has-no-skill = К оружию не привязан навык: «оружие { $who } { $weapon } навык=…»
warn-overspent = { $who }: не хватает { $by } ОД.
warn-out-of-reach = { $who } бьёт издалека: до цели { $hexes } { $hexes ->
    [one] гекс
    [few] гекса
    *[other] гексов
    }, дальше досягаемости.
warn-spare-dice = Лишних бросков: { $count }.
warn-call-cut = Названо { $called }, а эти кубики столько не дают. Засчитано { $counted }.
warn-topped-up = Кубиков теперь больше, чем было названо: программа добросила { $count }.

## The timeline

becomes-unhurt = заживёт через { $span }
becomes-scratched = останутся царапины через { $span }
becomes-wounded = останется рана через { $span }
becomes-severe = тяжёлая рана через { $span }
becomes-incapacitated = без лечения выйдет из строя через { $span }
becomes-unconscious = потеряет сознание через { $span }
becomes-dying = при смерти через { $span }
becomes-dead = без лечения умрёт через { $span }
becomes-better = полегчает через { $span }
whole-likely = заживёт примерно за { $range }
under-treatment = идёт лечение
job-likely = вероятно, за { $range }
job-chance = { $chance } при нынешнем пуле
ends-in = ещё { $span }
due-in = через { $span }
fit-in = все поправятся через { $span }
fit-likely = все поправятся примерно за { $range }
fit-never = отряду нужна помощь
coming-death = { $who } { $count ->
    [1] умрёт
   *[other] умрут
} через { $span }
coming-worse = { $who }: хуже через { $span }
coming-better = { $who }: лучше через { $span }
coming-light-wound = { $who }: лёгкая рана затянется через { $span }
limb-lasts = пока не вылечат
limb-lost = навсегда
when-counted = в день { $day }
brief-dies = умрёт { $when }
brief-roll-again = новый бросок { $when }
brief-whole = заживёт { $when }
brief-ends = пройдёт { $when }
brief-every = раз в { $span }
period-month = месяц
under-care = под уходом
care-healers = лечит: { $names }
care-herbs = травы: { $herbs }
care-ended = уход прекращён
care-admitted = ложится в больницу
care-discharged = выписывается из больницы
page-prognosis = Прогноз: ближайшие недели сыграны { $plays } раз
page-prognosis-running = Прогноз…
preview-prognosis = Разыграет ближайшие недели { $plays } раз: { $names }
prognosis-nobody = На попечении отряда раненых нет.
prognosis-lives = выживет: { $chance }
prognosis-fit = в строю { $when }
prognosis-never-fit = не поправится
prognosis-healers = Лечат: { $names }.
prognosis-doses = Уйдёт доз в среднем: { $doses }.
prognosis-doses-of = { $used } из { $stock }
prognosis-supposed = Это с уходом за отрядом, а он ещё не начат: его начнёт команда «выхаживать».
what-if-no-care = без ухода
what-if-care-for-all = уход за всеми
what-if-doses = +{ $count } { $herb }
what-if-rest = { $who } сперва отдохнёт
timeline-healers = лечат: { $names }
legend-fit = в строю
legend-hurt = ещё болеет
legend-dead = смерть
legend-height = Высота — это шанс.
legend-mending = всё вероятнее в строю
ledger-so-much = { $amount } { $thing }
ledger-so-many-of = { $thing } ×{ $amount }
ledger-change = { $thing } { $change }
ledger-with-reason = { $text } ({ $reason })
ledger-to = { $text } { DATIVE($whom) }
    .caseless = { $text } → { $whom }
ledger-from = { $text } от { GENITIVE($whom) }
    .caseless = { $text } ← { $whom }
ledger-left = { $text }, теперь { $left }
ledger-upkeep = расход { $charge }
ledger-upkeep-ended = прекращён расход { $charge }
ledger-short = не хватает: { $short }
ledger-paid-the-last = отдаёт остаток, { $paid }, и { $lack }
ledger-instalments = расход ×{ $count }
ledger-heading = Приход, расход и остаток
ledger-nothing = ничего
ledger-empty = Прихода и расхода ещё не было. Попробуйте «дать отряду 100 золота поровну».
ledger-columns = { "" }
    .date = Дата
    .who = Кто
    .thing = Что
    .change = Изменение
    .left = Остаток
    .other = Кому или от кого
    .reason = Причина
    .instalments = Списаний
    .short = Не хватило
brief-runs-out = не хватит { $when }
runs-out-in = не хватит через { $span } ({ $who })
schedule-now = Сейчас: { $state }
schedule-roll-again = лечение кончится, и нужен новый бросок
schedule-advice = Лучший шанс: { $advice }
schedule-if-nobody = Если ничего не делать
nothing-urgent = В ближайшие сутки ничего не случится.
legend-roll = нужен бросок
legend-down = выход из строя
coming-recovery = { $who }: бросок восстановления через { $span }
coming-work = { $who }: бросок «{ $label }» через { $span }
coming-effect = { $who }: «{ $label }» пройдёт через { $span }
coming-reminder = { $text } через { $span }
triage-nobody = Бросок никому не нужен.
triage-only-others = Этим бросок не нужен, но нужен другим: их покажет «сортировка все».
triage-no-healer = лечить некому
triage-healer = лечит { $healer }
triage-chance = поможет с шансом { $chance }

## Odds

odds-hit = попадёт { $chance }
odds-drop = свалит { $chance }
simulation-headline = { $sides } · боёв: { $fights } · цели: { $tactic } · погрешность { $error }%
simulation-wins = победа
simulation-draw = Ничья
simulation-rounds = Раундов в среднем { $mean }, редко больше { $most }.
simulation-at-the-end = К концу боя
simulation-falls = упал
simulation-dying = умирает
simulation-dead = погиб
simulation-as-it-is = Как есть
simulation-any-falls = кто-то пал
simulation-any-dying = при смерти
simulation-fit = Отряд { $when } снова в строю.
simulation-won-by = Победа: { $side }
simulation-tuning = С другим числом врагов
simulation-more = { $foe }: на { $count } больше
simulation-fewer = { $foe }: на { $count } меньше
simulation-bar = полоса: { $column }
simulation-never-fit = После любого из боёв выжившим нужен лекарь.
simulation-at-once = сразу
simulation-within = не позже чем через { $span }
simulation-off-the-field = Не на поле, а потому всегда досягаемы: { $names }.
page-simulation-running = Как может пойти бой · Esc — остановить
simulation-needs-help = В { $chance } боёв выжившим нужен лекарь. Иначе они { $when } в строю.
simulation-left-out-fudge = Не учтены: очки удачи, боевой дух, бегство, прицельные удары, лечение, линия огня. Ничья — { $rounds } раундов без победителя.
simulation-left-out-shadowrun = Не учтены: Грань, боевой дух, укрытия, прерывания, гранаты, заклинания по области, лечение. Ничья — { $rounds } раундов без победителя.
preview-simulate = { $sides }. Боёв: { $fights }. В журнал не попадает.
page-simulation = Как может пойти бой
odds-drain = истощение ~{ $mean }
odds-drain-physical = { $chance } физ.
odds-drain-drop = упадёт { $chance }
chart-drain = Истощение
odds-success = успех { $chance }
odds-heals = лечит { $chance }
odds-of-each = Успех: { $chances }
odds-tie = ничья { $chance }
odds-glitch = глитч { $chance }
odds-mean = в среднем { $mean }
odds-target = { $who } ~{ $mean }
odds-targets = Клетки в среднем
odds-exposure = { $who }: ранят { $hurt }, свалят { $falls }
odds-each-alone = Каждая атака по отдельности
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
recap-fight = Бой. { $clock }
recap-sides = С одной стороны — { $party }, с другой — { $foes }.
recap-fight-ended = Бой длился { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }.
recap-another-side = Ещё одна сторона — { $names }.
recap-onlookers = Здесь же { $names }.
recap-no-sides = Участвуют: { $names }.
recap-down = { $names } { $count ->
        [1] лежит
       *[other] лежат
    } без сил.
recap-dead = { $count ->
        [1] { GENDER($names) ->
            [feminine] Погибла
           *[other] Погиб
        }
       *[other] Погибли
    } { $names }.
recap-destroyed = Уничтожено: { $names }.
recap-left = Из боя { $count ->
        [1] { GENDER($names) ->
            [feminine] вышла
           *[other] вышел
        }
       *[other] вышли
    } { $names }.
recap-won = Поле боя осталось за отрядом.
recap-lost = Отряд разбит.
recap-turning-point = Перелом принёс { $round }-й раунд: { $who } { $how ->
        [left] { GENDER($who) ->
            [feminine] вышла
           *[other] вышел
        } из боя
       *[fell] { GENDER($who) ->
            [feminine] пала
           *[other] пал
        }
    }, и { $losers ->
        [party] отряд остался
       *[foes] враги остались
    } в меньшинстве.
recap-most-felled = Больше всех противников на счету { GENITIVE($who) }: { $count }.
    .caseless = Больше всех противников сваливает { $who }: { $count }.
recap-cost = Цена боя: { $hurt }.
recap-purses = Кошельки: { $purses }
recap-of-one = { $who } — { $facts }
recap-to-come = Ещё не ходили: { $names }
recap-points = { $points } ОД
recap-map-scale = Гекс — { $scale }; адрес: столбец,ряд.
recap-dice = Броски
story-scratched = { $count ->
    [1] отделывается царапиной
   *[other] отделываются царапинами
}
story-wounded = { $count ->
    [1] получает рану
   *[other] получают раны
}
story-severe = { $count ->
    [1] получает тяжёлую рану
   *[other] получают тяжёлые раны
}
story-incapacitated = { $count ->
    [1] выходит из строя
   *[other] выходят из строя
}
story-unconscious = { $count ->
    [1] теряет сознание
   *[other] теряют сознание
}
story-dying = { $count ->
    [1] оказывается при смерти
   *[other] оказываются при смерти
}
story-killed = { $count ->
    [1] погибает
   *[other] погибают
}
story-hurt-again = { $count ->
    [1] получает новую рану
   *[other] получают новые раны
}
story-drain = Истощение берёт своё: { $who } { $fate }
story-toll = Сказывается { $label }: { $who } { $fate }
story-unknown-toll = Что-то даёт о себе знать: { $who } { $fate }
story-dies = { $who } { $count ->
    [1] умирает
   *[other] умирают
} от ран
story-neglected = Раны берут своё: { $who } { $fate }
story-worsens = { $who } { $count ->
        [1] слабеет
       *[other] слабеют
    } от ран
story-whole = { $who } { $count ->
    [1] выздоравливает
   *[other] выздоравливают
}
story-destroyed = { $who } { $count ->
    [1] разлетается
   *[other] разлетаются
} на куски
story-damaged = { $who } { $count ->
    [1] получает
   *[other] получают
} повреждения
story-repaired = { $who } { $count ->
    [1] возвращается
   *[other] возвращаются
} в строй
story-mends = { $who } { $count ->
        [1] идёт
       *[other] идут
    } на поправку{ $left ->
        [light] , но раны ещё не зажили
       *[grave] , хотя рана ещё тяжела
    }
story-stable = { $who } { $count ->
    [1] вне опасности
   *[other] — все вне опасности
}
story-effect = { $who } { $count ->
    [1] получает
   *[other] получают
} эффект «{ $label }»
story-limb = { $who } получает увечье: { $label }
story-surprised = { $who } { $count ->
    [1] не успевает
   *[other] не успевают
} опомниться
story-prone = { $who } { $count ->
    [1] падает
   *[other] падают
} наземь
story-locked = { $who } { $count ->
    [1] не может
   *[other] не могут
} отключиться
story-dumped = { $who } { $count ->
    [1] вылетает
   *[other] вылетают
} из Матрицы
story-arrives = { $who } { $count ->
    [1] вступает
   *[other] вступают
} в бой
story-bare-test = { $who } { $outcome ->
    [success] справляется
    [tie] едва справляется
   *[failure] не справляется
} с проверкой
story-opposed = { $outcome ->
    [success] { $who } одолевает { ACCUSATIVE($whom) }
    [tie] { $who } и { $whom } не уступают друг другу
   *[failure] { $who } уступает { DATIVE($whom) }
}
    .caseless = Соперничают { $who } и { $whom }, и верх берёт { $outcome ->
        [success] { $who }
       *[failure] { $whom }
    }
story-stabilises = { $who } останавливает { DATIVE($whom) } кровотечение
    .caseless = { $who } останавливает кровотечение, пациент — { $whom }
story-treats = { $who } лечит { ACCUSATIVE($whom) }
    .caseless = { $whom } получает помощь, лечит { $who }
story-treats-brilliantly = { $who } блестяще лечит { ACCUSATIVE($whom) } { $herb }
    .caseless = { $who } блестяще лечит { $herb }, пациент — { $whom }
story-treats-in-vain = { $who } тщетно пытается помочь { DATIVE($whom) }
    .caseless = { $who } тщетно пытается помочь, пациент — { $whom }
story-treats-self-in-vain = { $who } тщетно пытается перевязать свои раны
story-brilliantly = блестяще атакует и
story-unharmed = обходится без ран
story-bare-handed = голыми руками
story-means = { WEAPON_MEANS($weapon) }
story-common-weapons = { "" }
story-blow = { $who } { $how } { $result ->
        [scratched] слегка задевает { ACCUSATIVE($whom) } { $means }
        [wounded] ранит { ACCUSATIVE($whom) } { $means }
        [again] снова ранит { ACCUSATIVE($whom) } { $means }
        [severe] тяжело ранит { ACCUSATIVE($whom) } { $means }
        [stunned] оглушает { ACCUSATIVE($whom) } { $means }
        [felled] сваливает { ACCUSATIVE($whom) } { $means }
        [unconscious] вырубает { ACCUSATIVE($whom) } { $means }
        [dying] смертельно ранит { ACCUSATIVE($whom) } { $means }
        [killed] убивает { ACCUSATIVE($whom) } { $means }
        [damaged] повреждает { ACCUSATIVE($whom) } { $means }
        [destroyed] уничтожает { ACCUSATIVE($whom) } { $means }
       *[nothing] попадает в { ACCUSATIVE($whom) } { $means }, но без толку
    }
    .caseless = { $who } атакует { $means }, и { $whom } { $fate }
story-maiming = { $who } { $how } { $injury ->
        [severed] отрубает
        [broken] ломает
       *[leg] калечит
    } { DATIVE($whom) } { $side ->
        [left] левую
        [right] правую
       *[either] { "" }
    } { $injury ->
        [leg] ногу
       *[other] руку
    } { $means }
    .caseless = { $who } атакует { $means }, и { $whom } { $injury ->
        [severed] теряет руку
        [broken] остаётся со сломанной рукой
       *[leg] остаётся с искалеченной ногой
    }
story-and-falls = { $text }, и { GENDER($whom) ->
        [masculine] тот
        [feminine] та
       *[other] { $whom }
    } { $fate }
story-and = { $first } и { $last }
story-misses = { $who } { $count ->
        [1] промахивается
       *[other] промахиваются
    }.
story-quiet-rounds = { $count ->
        [1] Раунд { $first }
       *[other] Раунды { $first }–{ $last }
    }. Никто никого всерьёз не задевает.
story-stunned = { $count ->
        [1] получает
       *[other] получают
    } оглушение
story-out-of-danger = { $who } больше не при смерти, но встать не { $count ->
        [1] может
       *[other] могут
    }
story-leaves = { $who } { $count ->
        [1] выходит
       *[other] выходят
    } из боя
story-fudge-point = { $who } тратит очко удачи
story-point-on-a-wound = Очко удачи смягчает рану { GENITIVE($who) }
    .caseless = { $who } тратит очко удачи, и рана оказывается легче
story-the-party = Отряд
story-check = { ACCUSATIVE($who) } { $outcome ->
        [success] выручает
       *[other] подводит
    } { $lower }
    .caseless = { $skill }: { $who } { $outcome ->
        [success] справляется
       *[other] не справляется
    }
story-checks-all = { $skill }: { $outcome ->
        [success] успех
       *[other] провал
    } у всех
story-checks-alike = { $skill }: { $names } { $outcome ->
        [success] справляются
       *[other] не справляются
    }
story-checks-only = { $skill }: { $count ->
        [1] справляется
       *[other] справляются
    } только { $names }
story-checks-mixed = { $skill }: { $passed } { $count ->
        [1] справляется
       *[other] справляются
    }, а { $failed } не { $failures ->
        [1] справляется
       *[other] справляются
    }
story-throws = { $who } бросает гранату
story-works = { $attempt } — и успешно
story-in-vain = { $attempt } — но тщетно
story-at-last = { $sentence }, с { $tries }-й попытки
story-admitted = { $who } ложится в больницу
story-gains = { $who } { $count ->
        [1] получает
       *[other] получают на всех
    } { $sum }
story-pays = { $who } { $count ->
        [1] отдаёт
       *[other] отдают в общей сложности
    } { $sum }
story-upkeep = Расходы ({ $who }): { $sum }
story-runs-out = { $who } { $count ->
        [1] остаётся
       *[other] остаются
    } без запаса: { $thing }
story-due = Настал срок: { $text }
story-correction = Поправка: { $text }

## Pages

page-help = Справка
page-commands = Команды
page-dice = Кубики игроков
page-several = Группы
page-several-text = Вместо имени годится группа: стражники, с*, с1-4, с1,с3, отряд, враги или все. Слово после поправки даёт ей название: +2 "с холма" -1 грязь. Строку можно начать с имени, а падеж любой: «Анна бьёт Боба», «Анна лечит Боба», «стражники кидают Волю». С пол=м или пол=ж имя склоняется и в ответах.
page-house-rules = Правила
page-example = Пример: { $example }
page-first-typed = Сначала было набрано: { $text }
page-amended-by = Изменена записью { $entry }, которую можно вычеркнуть: { $text }
page-previously = В прошлый раз, { $date }
sheet-penalty = { $penalty } к броскам
sheet-pc = персонаж игрока
sheet-attributes = Атрибуты
sheet-name = Имя
sheet-played-by = Играет
sheet-a-player = игрок
sheet-the-gm = ведущий
sheet-side = Сторона
sheet-gender = Пол
sheet-gender-assumed = { GENDER($who) ->
        [masculine] мужской?
        [feminine] женский?
       *[other] не задан
    }
sheet-declension = Падежи
sheet-declined = { DATIVE($who) }…
    .caseless = нет
sheet-pools = Сколько кубиков бросать [и лимит]
sheet-rolls = С каким уровнем бросать
sheet-skills = Навыки
sheet-skills-and-pools = Навыки (и кубики)
sheet-possessions = Вещи и счётчики
sheet-purse = Кошелёк и припасы
sheet-notes = Описания
sheet-new-weapon = + оружие
sheet-new-trait = + навык
sheet-new-note = + описание
sheet-not-here = Здесь эта клавиша не работает. Enter меняет то, что под курсором.
actions-title = { $who }: что можно сделать
actions-sheet = лист
actions-sheet-meaning = Посмотреть и изменить лист
newcomer-title = Кого добавить?
newcomer-pc = Персонаж игрока
newcomer-pc-meaning = Им играет игрок и сам бросает кубики. Лист заполняете вы.
newcomer-npc = Ваш персонаж
newcomer-npc-meaning = Им играете вы, с чистого листа. Ниже — готовые противники.
newcomer-name = Имя:
newcomer-count = { $name }: сколько?
sheet-derived = Прочие числа
sheet-weapons = Оружие
item-trait = навык
item-weapon = оружие
item-note = описание
item-extra = заклинание или бонус

## The prompt

unit-week = н
preview-empty = Введите команду или слово о том, что нужно. ↑ вернёт прежние строки.
preview-newcomer = Enter откроет форму с готовыми противниками. Или введите имя.
preview-choices = Tab: { $choices }
preview-dice = Готово. Enter бросает кубики.
preview-steer = Выберите гекс или того, к кому подойти.
preview-path = Tab дополняет путь.
preview-value = Введите значение.
preview-strike = Вычеркнет запись { $entry }: { $text }
preview-amend = Изменит запись { $entry }: { $roll }
ask-test = { $who } бросает, { $dice }:
ask-attack = { $who } атакует, { $dice }:
ask-defence = { $who } защищается, { $dice }:
ask-soak = { $who } поглощает, { $dice }:
ask-resistance = { $who } сопротивляется, { $dice }:
ask-drain = { $who } терпит истощение, { $dice }:
ask-treatment = { $who } лечит, { $dice }:
ask-treatment-of = { $who } лечит { ACCUSATIVE($whom) }, { $dice }:
    .caseless = { $who } лечит, пациент — { $whom }, { $dice }:
ask-initiative = { $who } бросает инициативу, { $dice }:
ask-score = { $who }, итог инициативы ({ $dice } и всё прочее):
ask-initiative-change = { $who }, кубики на изменение инициативы, { $dice }:
ask-duration = { $who }, на длительность, { $dice }:
ask-reroll = { $who } перебрасывает, { $dice }:
ask-rethrow = { $who } добрасывает шестёрки, { $dice }:
ask-push = { $who } бросает кубики Грани, { $dice }:
ask-work = { $who } продолжает работу, { $dice }:
ask-in-entry = Запись { $entry }. { $question }
ask-new-score = { $who }, инициатива:
ask-how-fudge = Сумма (+2), грани (+0-+) или готовый итог (Отлично).
ask-how-pool = Успехи (4), успехи с глитчем (4г) или грани (6,5,1).
ask-how-score = Готовое число, как его назовёт игрок.
ask-how-sum = Сумма (7) или грани (3,4).
ask-how-keep = Пустой Enter оставляет { $score }.
ask-peril = Персонаж игрока окажется при смерти или умрёт. Если никто не вмешается:
ask-despite-care = Даже при нынешнем уходе этот пропуск времени кончится плохо.
ask-worse-off = Персонажу игрока станет хуже. Если никто не вмешается:
ask-others-die = За это время умрут: { $names }. До первой смерти — { $span }
ask-overwrite = { $file } уже существует.
ask-how-defence = Успехи (4, 4г) или грани. Или сперва: { $interrupts }.
answer-overwrite = Перезаписать
answer-dying = Остановиться через { $span }, когда { $who } будет при смерти
answer-minute = Остановиться за минуту до того, как { $who } умрёт
answer-before-worse = Остановиться за минуту до того, как { $who } ослабеет
answer-go-on = Всё равно пропустить время
answer-correct = Записать. Отмена вернёт как было
answer-paste = Взять их в игру
answer-offstage = Оставить за сценой, не показывая игрокам
answer-on-stage = Вывести на сцену сейчас
pasted = вставлено: { $names }
notice-torn = Последняя строка оборвана при записи и не была показана. Со следующей записью она перейдёт в { $file }.
notice-waiting = Ждём мастера.
notice-needs-a-roll = Часы остановлены: { $who } — нужен новый бросок лечения.
notice-skip-cut = Часы остановлены через { $span }: схождение надзора.
notice-skip-runs-out = Часы остановлены через { $span }, кончается: { $thing }.
notice-unsynced = Диск не подтвердил запись: при сбое питания записи могут пропасть. { $cause }
notice-not-found = «{ $text }» в журнале нет.
notice-searching = Идёт поиск; любая клавиша его прервёт. { $percent }
notice-found = Найдено. / и Enter ищут раньше, Esc возвращает в настоящее.
notice-dice-kept = Ничего не записано. Повторите команду, и прежние ответы подставятся.
notice-nothing-to-correct = Здесь нет записи, которую можно исправить.
notice-no-players = В бою нет персонажей игроков на ногах.
notice-not-your-turn = Ход подсказывается, только когда ходит ваш персонаж.
notice-nothing-to-suggest = { $who }: некого достать или нечем. Пробел передаёт ход.
notice-kept-in = Эта игра хранится в { $file }

## The start screen

menu-welcome = Инициатива, броски, раны и лечение для FUDGE и Shadowrun.
menu-new = Новая игра: { $system }
menu-demo = Демо: { $system }
menu-demo-remark = посреди боя; ничего не сохраняется
form-title = Название
form-date = Дата
form-party = Отряд
form-title-advice = Enter в любой момент начнёт игру. Всё это можно изменить и позже.
form-date-advice = Когда начинается игра: 2075-03-14 21:00 или дата по календарю из файла отряда. Без даты счёт идёт на дни.
form-party-advice = Персонажи игроков: имена через запятую, например Анна, Боб. Или файлы: состав, таблица, файл Chummer. Tab дописывает путь.
form-preset-advice = Пробел меняет весь набор. Каждое правило ниже тоже можно изменить.
preset-table = строже: глитчи чаще, лимит у любого броска
preset-book = как в книге правил
preset-full = полные: усталость, очки действия, переломы
preset-plain = простые: без усталости и очков действия
menu-missing = Файла { $file } ещё нет. Создать?
menu-held = { $file } открыт процессом { $pid } на { $host } с { $since }. Обычно это ваш же вход, оставшийся после обрыва связи. Всё, что он показал, сохранено, так что при перехвате ничего не пропадёт.
menu-take-over = Перехватить и закрыть тот процесс
menu-look = Смотреть без права записи
menu-open-rescue = Открыть спасательную копию, { $copy }
menu-quit = Выйти
menu-last-played = играли { $date }

## Panes

header-pass = Раунд { $round }, проход { $pass }
pane-initiative = Инициатива
pane-cast = Персонажи
pane-log = Броски
pane-log-back = Esc: к настоящему
pane-timeline = Шкала времени
pane-field = Поле
pane-chapters = Главы
pane-log-more = все кубики — внутри записи
timeline-now = сейчас
legend-likely = вероятный срок
empty-timeline = Опасных ран и сроков нет.
tag-incapacitated = вне строя
tag-unconscious = без сознания
tag-dying = ПРИ СМЕРТИ
tag-hurt-again = новая рана
tag-dead = { GENDER($who) ->
        [feminine] мертва
       *[other] мёртв
    }
tag-hidden = скрыт
tag-offstage = за сценой
offstage-count = за сценой: { $count }
stage-title = За сценой
stage-prepared = заготовка
stage-gone = из прошлой сцены
stage-scene = Новая сцена…
stage-scene-meaning = Назовите её. Все, кроме отряда, уйдут за сцену.
stage-load = Заготовить ещё…
stage-load-meaning = Введите файл или папку, а затем «за-сценой».
machine-whole = без повреждений
machine-damaged = повреждения
machine-destroyed = обломки
tag-known-as = как { $name }
tag-foes = против { $count }
tag-hurt = раны { $penalty }
heading-initiative = Ини
heading-wounds = Раны
heading-state = Состояние
digest-damage = урон { $amount }
timeline-foes = Враги: { $count }
timeline-herbs = травы: { $herbs }
tag-tired = усталость { $penalty }
readout-fatigue = усталость { $rounds }/{ $next }
replay-playing = Повтор x{ $speed }
replay-paused = Пауза x{ $speed }
hint-next = ход
hint-attack = атака
hint-damage = урон
hint-treat = лечить
hint-roll = бросок
hint-undo = откат
hint-correct = исправить
hint-strike = вычеркнуть
hint-insert = вставить
hint-fight = бой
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
hint-start = начать
hint-field = поле
hint-show-field = поле
hint-move = идти
hint-place = поставить
hint-terrain = местность
hint-steer = выбор
hint-next-foe = к врагу
hint-pen = перо
hint-ground = вид
hint-roll-for = бросить за игрока
hint-roll-all = и все остальные
hint-back = назад
hint-enough = остальные как есть
hint-close = закрыть
hint-down = вниз
hint-up = вверх
hint-prompt = команда
hint-open = открыть
hint-actions = действия
hint-suggest = совет
hint-hack = взлом
hint-volley = группой
hint-take-proposal = да
hint-edit-proposal = изменить
hint-decline-proposal = нет
preview-invite = Откроет места игроков и покажет ссылки. Для телефонов в этой сети добавьте «сеть».
preview-invite-lan = Откроет места игроков для этой частной сети и покажет ссылки.
preview-invite-together = Одна ссылка на всех: { $names }.
preview-invite-off = Закроет места. Ссылки снова заработают после «пригласить».
page-given-by = Пришло с места игрока: { $who }.
log-seat-called = { $who }: кубики бросил игрок.
log-seat-rolled = { $who }: игрок поручил бросок программе.
seats-header = места { $taken }/{ $all }
seats-title = Каждый игрок сканирует свой код
seats-television = Телевизор
seats-taken = ✓ на месте
seats-keys = ↑↓ другая ссылка   Enter к игре
seats-reach-here = Эти ссылки открываются только на этой машине. Для телефонов в той же сети Wi-Fi введите :пригласить сеть
seats-reach-others = У кого ссылка, тот и играет персонажем. Она будет работать и через неделю.
seats-no-code = Для QR-кода нужен терминал UTF-8 размером 80x24, а для длинного адреса — больше.
seats-ssh-title = Места по SSH
seats-ssh = Поставьте каждую строку перед открытым ключом игрока в ~/.ssh/authorized_keys. Вход: ssh -t. Строки без переносов: roundkeeper links --ssh { $file }
seats-closed = Места закрыты, порт больше не слушается.
seats-revoked = Ссылка закрыта: { $whose }.
seats-left-waiting = Игра прервалась, пока ждала бросков или предложений игроков. Чтобы продолжить, введите :{ $command }
seats-left-open = Места игроков закрыты, пока вы не введёте :{ $command }
seats-not-asked = Бросок не открытый, и игрока о нём не спрашивают. Enter бросит сам.
seats-overtaken = { $who }: игрок ответил раньше. Enter — дальше.
seats-awaited = { $count ->
        [1] Ждём: { $names }. Можно ответить за игрока.
       *[other] Ждём: { $names }. Tab — ответить за другого.
    }
seats-proposal = { $count ->
        [1] Предложено
       *[other] Предложено (1 из { $count })
    }: { $line }   { $keys }
seats-no-proposal = Игроки ничего не предлагали.
seat-against = противник: { $whom }
seat-your-turn = { $who }, ваш ход
seat-you-are-next = Вы следующие, сейчас ходит { $who }
seat-whose-turn = Ходит { $who }
seat-edge = Грань: { $left }
seat-fudge-points = Очки удачи: { $left }
seat-cut-off = Нет связи с игрой. Пробуем снова…
seat-no-field = Поля нет.
seat-keys = к бросок   з предложить   ы лист   д журнал   а поле   й выход
seat-keys-proposed = ч отозвать   к бросок   з предложить   ы лист   д журнал   а поле   й выход
seat-keys-page = ↑↓ листать   Enter закрыть
seat-keys-list = ↑↓ выбрать   Enter взять   Esc отмена
seat-keys-pool = Успехи (4, с глитчем 4г) и Enter. Один Enter бросит за вас.
seat-keys-defence = Успехи (4, 4г) и Enter. Один Enter бросит за вас. ш — усилить защиту.
seat-keys-sum = Сумма одних кубиков и Enter. Один Enter бросит за вас.
offer-attack = Атака
offer-hack = Взлом
offer-action = Действие
offer-target = Цель
offer-weapon = Оружие
offer-fire = Огонь
offer-plain-attack = один выстрел
offer-move = Перемещение
offer-column = Столбец
offer-row = Ряд
offer-treat = Лечение
offer-patient = Пациент
offer-cast = Заклинание
offer-spell = Заклинание
offer-nobody = без цели
offer-force = Мощь
offer-edge = Грань
offer-fudge-point = Очко удачи
offer-purpose = На что
hint-stage = за сценой
hint-bring-on = вывести
hint-try-out = симуляция
hint-sheet = лист
hint-more = ещё таких
hint-leave-replay = назад в игру
hint-change = изменить
hint-more = больше
hint-less = меньше
hint-remove = стереть
hint-rename = переименовать
hint-pick = выбрать
hint-take = взять
hint-list = список
hint-topic = тема
hint-scroll = листать
hint-step-on = шаг
hint-round-on = раунд
hint-faster = быстрее
hint-page-down = страница
hint-answer = ответ — клавиша в скобках
theme-word = «{ $word }» в этом стиле не к месту. Пишите, например, "жирный жёлтый на синий". Цвет — это число до 255, #rrggbb или одно из слов { $names }, можно с «ярко».
theme-unknown = Нет такой темы или файла. Встроенные темы: { $names }.
