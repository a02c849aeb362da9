<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>QFileDialog</name>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>there is not enough memory</source>
        <translation>не хватает памяти</translation>
    </message>
    <message>
        <source>About %1 min left</source>
        <translation>Осталось около %1 мин</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Отменено.</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>sandtable::Text</name>
    <message>
        <source>Overrides a field for this run, as in unit/Marine/speed=5; no value unsets it. Repeatable.</source>
        <translation>Переопределяет поле на этот запуск, например unit/Marine/speed=5; пустое значение сбрасывает его. Можно повторять.</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Выводит JSON.</translation>
    </message>
    <message>
        <source>Frames A to B inclusive, or frame A alone. The default is all.</source>
        <translation>Кадры с A по B включительно или один кадр A. По умолчанию все.</translation>
    </message>
    <message>
        <source>the option --%1 is required</source>
        <translation>нужен параметр --%1</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to the limit of %3</source>
        <translation>--%1 принимает целое число от %2 до предела %3</translation>
    </message>
    <message>
        <source>--%1 takes a number, or a range such as 30-90</source>
        <translation>--%1 принимает число или диапазон, например 30-90</translation>
    </message>
    <message>
        <source>the project ends at frame %1; ask for less, or add --set frames=%2</source>
        <translation>проект кончается на кадре %1; запросите меньше или добавьте --set frames=%2</translation>
    </message>
    <message>
        <source>--%1 %2 lacks a value; add =VALUE</source>
        <translation>в --%1 %2 нет значения; добавьте =ЗНАЧЕНИЕ</translation>
    </message>
    <message>
        <source>the format &quot;%1&quot; is unknown to this command; use one of: %2</source>
        <translation>эта команда не знает формата «%1»; возьмите один из: %2</translation>
    </message>
    <message>
        <source>One of the format&apos;s options. Repeatable.</source>
        <translation>Один из параметров формата. Можно повторять.</translation>
    </message>
    <message>
        <source>%1 has no option &quot;%2&quot;; sandtable formats lists those that it has</source>
        <translation>у %1 нет параметра «%2»; список параметров выводит sandtable formats</translation>
    </message>
    <message>
        <source>the path &quot;%1&quot; names a record; add one of its fields</source>
        <translation>путь «%1» указывает на запись; добавьте одно из её полей</translation>
    </message>
    <message>
        <source>nothing was done; mend the errors above first</source>
        <translation>ничего не сделано; сначала исправьте ошибки выше</translation>
    </message>
    <message>
        <source>Errors: %1, warnings: %2</source>
        <translation>Ошибок: %1, предупреждений: %2</translation>
    </message>
    <message>
        <source>Copies the files that a project uses into its own folder.</source>
        <translation>Копирует файлы, нужные проекту, в его папку.</translation>
    </message>
    <message>
        <source>Usage: %1

%2

</source>
        <translation>Использование: %1

%2

</translation>
    </message>
    <message>
        <source>Commands (each takes --help):</source>
        <translation>Команды (у каждой есть --help):</translation>
    </message>
    <message>
        <source>Exit status: 0 success, 1 bad input or a failed check, 2 wrong usage.</source>
        <translation>Код выхода: 0 — успех, 1 — неверные данные или непройденная проверка, 2 — неверный вызов.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file</source>
        <translation>«%1» — не команда и не файл</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Показывает эту справку.</translation>
    </message>
    <message>
        <source> (see sandtable --help)</source>
        <translation> (см. sandtable --help)</translation>
    </message>
    <message>
        <source>there is not enough memory; use fewer units or frames</source>
        <translation>не хватает памяти; уменьшите число юнитов или кадров</translation>
    </message>
    <message>
        <source>the display cannot be opened; check DISPLAY</source>
        <translation>не удаётся открыть дисплей; проверьте DISPLAY</translation>
    </message>
    <message>
        <source>the editor needs a display; run it on a desktop, or see sandtable --help for the commands that need none</source>
        <translation>редактору нужен дисплей; запустите его на рабочем столе или найдите в sandtable --help команды, которым он не нужен</translation>
    </message>
    <message>
        <source>there is no display, and Xvfb could not be started; install it (on Debian: apt-get install xvfb)</source>
        <translation>дисплея нет, а Xvfb запустить не удалось; установите его (в Debian: apt-get install xvfb)</translation>
    </message>
    <message>
        <source>Opens the editor on a project, on a model to import, or on an example battle.</source>
        <translation>Открывает в редакторе проект, модель для импорта или пример боя.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Показывает версию.</translation>
    </message>
    <message>
        <source>--only takes the path of a record, not of a field</source>
        <translation>--only принимает путь записи, а не поля</translation>
    </message>
    <message>
        <source>the output&apos;s name must end in .%1</source>
        <translation>имя выходного файла должно кончаться на .%1</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Writes the battle, or a game&apos;s records, for another program.</source>
        <translation>Сохраняет бой или записи игры для другой программы.</translation>
    </message>
    <message>
        <source>One that sandtable formats lists for export.</source>
        <translation>Один из форматов экспорта в списке sandtable formats.</translation>
    </message>
    <message>
        <source>The file or folder to write.</source>
        <translation>Выходной файл или папка.</translation>
    </message>
    <message>
        <source>One record alone, such as team/Red.</source>
        <translation>Только одна запись, например team/Red.</translation>
    </message>
    <message>
        <source>ffmpeg failed (%1); check that the disk has room</source>
        <translation>сбой ffmpeg (%1); проверьте, есть ли место на диске</translation>
    </message>
    <message>
        <source>a folder</source>
        <translation>папка</translation>
    </message>
    <message>
        <source>Lists the loaded formats, with their options and defaults.</source>
        <translation>Выводит загруженные форматы с их параметрами и значениями по умолчанию.</translation>
    </message>
    <message>
        <source>nothing was imported; mend or remove the files above first</source>
        <translation>ничего не импортировано; сначала исправьте или уберите файлы, названные выше</translation>
    </message>
    <message>
        <source>Adds a file or a folder to a project, which is created if it is absent.</source>
        <translation>Добавляет файл или папку в проект; если проекта нет, создаёт его.</translation>
    </message>
    <message>
        <source>The project.</source>
        <translation>Проект.</translation>
    </message>
    <message>
        <source>The file&apos;s format, instead of recognising it.</source>
        <translation>Формат файла вместо автоопределения.</translation>
    </message>
    <message>
        <source>the folder holds no model</source>
        <translation>в папке нет моделей</translation>
    </message>
    <message>
        <source>%1 (%2 s)</source>
        <translation>%1 (%2 с)</translation>
    </message>
    <message>
        <source>these have changed since the install, and --force would lose that: %1</source>
        <translation>эти файлы изменились после установки, и с --force изменения пропадут: %1</translation>
    </message>
    <message>
        <source>Writes an add-on into a game&apos;s folder, so that it can be reverted.</source>
        <translation>Устанавливает дополнение в папку игры с возможностью отката.</translation>
    </message>
    <message>
        <source>The format of a game&apos;s add-ons.</source>
        <translation>Формат дополнений игры.</translation>
    </message>
    <message>
        <source>The game&apos;s folder, if not the editor&apos;s.</source>
        <translation>Папка игры, если не та, что задана в редакторе.</translation>
    </message>
    <message>
        <source>The add-on&apos;s, if not the project&apos;s.</source>
        <translation>Имя дополнения, если не такое, как у проекта.</translation>
    </message>
    <message>
        <source>Only lists what would be added or replaced.</source>
        <translation>Только показывает, что будет добавлено или заменено.</translation>
    </message>
    <message>
        <source>Undoes the last install into a game&apos;s folder.</source>
        <translation>Откатывает последнюю установку в папку игры.</translation>
    </message>
    <message>
        <source>Even for files that have changed since.</source>
        <translation>Даже для файлов, изменённых с тех пор.</translation>
    </message>
    <message>
        <source>the file exists already; choose another name or remove it</source>
        <translation>файл уже существует; выберите другое имя или удалите его</translation>
    </message>
    <message>
        <source>Writes an empty project, or a self-contained copy of an example.</source>
        <translation>Создаёт пустой проект или самодостаточную копию примера.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Один из: %1.</translation>
    </message>
    <message>
        <source>--%1 takes a tick from 1 and a name, as in 3:MOVE; --request may add a phase to stop at, as in 3:CHARGE@0.5</source>
        <translation>--%1 принимает такт (с 1) и имя, например 3:MOVE; в --request можно добавить фазу остановки, например 3:CHARGE@0.5</translation>
    </message>
    <message>
        <source>the group has no %1, so the request fails in silence, as it would in the game</source>
        <translation>в группе нет %1, поэтому запрос молча не сработает, как и в игре</translation>
    </message>
    <message>
        <source>The ticks of a group to play. The default is 20.</source>
        <translation>Сколько тактов группы проиграть. По умолчанию 20.</translation>
    </message>
    <message>
        <source>Requests a chain just before that tick, to stop at a phase if one is given. Repeatable.</source>
        <translation>Запрашивает цепочку прямо перед этим тактом, с остановкой на фазе, если она задана. Можно повторять.</translation>
    </message>
    <message>
        <source>Requests a node. Repeatable.</source>
        <translation>Запрашивает узел графа. Можно повторять.</translation>
    </message>
    <message>
        <source>Sets a chain at once, whatever the graph says. Repeatable.</source>
        <translation>Сразу ставит цепочку, невзирая на граф. Можно повторять.</translation>
    </message>
    <message>
        <source>Also plays the requests and situations that the set has saved.</source>
        <translation>Проигрывает также сохранённые в наборе запросы и ситуации.</translation>
    </message>
    <message>
        <source>the group has no chain to play; add one</source>
        <translation>в группе нет цепочек для проигрывания; добавьте цепочку</translation>
    </message>
    <message>
        <source>--dt cannot be negative</source>
        <translation>--dt не может быть отрицательным</translation>
    </message>
    <message>
        <source>only a curve, a group or a structure can be probed: curveSet/NAME/curve/NAME, chainSet/NAME/group/NAME or structure/NAME</source>
        <translation>опробовать можно только кривую, группу или конструкцию: curveSet/ИМЯ/curve/ИМЯ, chainSet/ИМЯ/group/ИМЯ или structure/ИМЯ</translation>
    </message>
    <message>
        <source>Plays curveSet/S/curve/C, chainSet/S/group/G or structure/S, and prints JSON.</source>
        <translation>Воспроизводит curveSet/S/curve/C, chainSet/S/group/G или structure/S и выводит JSON.</translation>
    </message>
    <message>
        <source>The signal&apos;s value. The default is 0.</source>
        <translation>Значение сигнала. По умолчанию 0.</translation>
    </message>
    <message>
        <source>That of its second signal, if it has one.</source>
        <translation>Значение второго сигнала, если он есть.</translation>
    </message>
    <message>
        <source>That of its third.</source>
        <translation>Значение третьего.</translation>
    </message>
    <message>
        <source>The length of a frame, instead of the set&apos;s.</source>
        <translation>Длительность кадра вместо заданной в наборе.</translation>
    </message>
    <message>
        <source>The frames to play. The default is 1.</source>
        <translation>Сколько кадров воспроизвести. По умолчанию 1.</translation>
    </message>
    <message>
        <source>legacy or current, instead of the set&apos;s.</source>
        <translation>legacy или current вместо заданного в наборе.</translation>
    </message>
    <message>
        <source>The slots of a structure to destroy, parted by commas.</source>
        <translation>Разрушаемые слоты конструкции, через запятую.</translation>
    </message>
    <message>
        <source>--destroy: the structure has no filled slot named &quot;%1&quot;</source>
        <translation>--destroy: в конструкции нет заполненного слота «%1»</translation>
    </message>
    <message>
        <source>--size takes WIDTHxHEIGHT, within the limit of %1 pixels on a side</source>
        <translation>--size принимает ШИРИНАxВЫСОТА, не более %1 пикс. по стороне</translation>
    </message>
    <message>
        <source>the project has no cameras; add one, or leave out --camera</source>
        <translation>в проекте нет камер; добавьте камеру или уберите --camera</translation>
    </message>
    <message>
        <source>there is no camera named &quot;%1&quot;; use one of: %2</source>
        <translation>камеры «%1» нет; возьмите одну из: %2</translation>
    </message>
    <message>
        <source>for several frames the output&apos;s name needs #### for their numbers; or ask for one with --frames</source>
        <translation>для нескольких кадров в имени выходного файла нужно #### под их номера; либо запросите один кадр через --frames</translation>
    </message>
    <message>
        <source>Rendering</source>
        <translation>Рендеринг</translation>
    </message>
    <message>
        <source>Frames: %1, units: %2, hash: %3, %4 ms a frame</source>
        <translation>Кадров: %1, юнитов: %2, хеш: %3, %4 мс на кадр</translation>
    </message>
    <message>
        <source>%1: %2 alive, %3 dead</source>
        <translation>%1: живых %2, погибших %3</translation>
    </message>
    <message>
        <source>%1: whole</source>
        <translation>%1: без разрушений</translation>
    </message>
    <message>
        <source>%1: lost %2</source>
        <translation>%1: разрушено — %2</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Победителя нет</translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <translation>Победитель: %1</translation>
    </message>
    <message>
        <source>--seeds prints a table, and cannot go with --seed, --tracks or --json</source>
        <translation>--seeds выводит таблицу и несовместим с --seed, --tracks и --json</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Симуляция</translation>
    </message>
    <message>
        <source>Fights the battle and prints its outcome.</source>
        <translation>Проводит бой и выводит его итог.</translation>
    </message>
    <message>
        <source>The steps to take, instead of the project&apos;s.</source>
        <translation>Число шагов вместо заданного в проекте.</translation>
    </message>
    <message>
        <source>The seed, instead of the project&apos;s.</source>
        <translation>Зерно вместо заданного в проекте.</translation>
    </message>
    <message>
        <source>Fights with each of these seeds, and prints a row of CSV for it.</source>
        <translation>Проводит бой с каждым из этих зёрен и выводит для него строку CSV.</translation>
    </message>
    <message>
        <source>The most threads to use. The result is the same.</source>
        <translation>Наибольшее число потоков. На результат не влияет.</translation>
    </message>
    <message>
        <source>Writes a row for each unit and frame.</source>
        <translation>Записывает по строке на каждый юнит и кадр.</translation>
    </message>
    <message>
        <source>Writes only every Kth frame, from 0.</source>
        <translation>Записывает только каждый K-й кадр, начиная с 0.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>A command or a record</source>
        <translation>Команда или запись</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>theme</comment>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Autosave a change within</source>
        <translation>Автосохранение через</translation>
    </message>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
    <message>
        <source>Backups beside a project</source>
        <translation>Резервных копий проекта</translation>
    </message>
    <message>
        <source>Memory for scrubbing</source>
        <translation>Память для перемотки</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Общие</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has that key; take it from there first</source>
        <translation>эта клавиша у команды «%1»; сначала снимите её там</translation>
    </message>
    <message>
        <source>Tanks and infantry take a village</source>
        <translation>Танки и пехота берут деревню</translation>
    </message>
    <message>
        <source>A small battle to learn on</source>
        <translation>Небольшой учебный бой</translation>
    </message>
    <message>
        <source>3,000 storm a ridge, under orders</source>
        <translation>3000 штурмуют гряду по приказам</translation>
    </message>
    <message>
        <source>100,000 units</source>
        <translation>100 000 юнитов</translation>
    </message>
    <message>
        <source>Wheels and gauges on curves</source>
        <translation>Колёса и приборы на кривых</translation>
    </message>
    <message>
        <source>A graph of animation chains</source>
        <translation>Граф цепочек анимации</translation>
    </message>
    <message>
        <source>A building that falls in parts</source>
        <translation>Здание, которое рушится по частям</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Начало работы</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Примеры</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Недавние проекты</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>&amp;Новый проект</translation>
    </message>
    <message>
        <source>Show this at the start</source>
        <translation>Показывать при запуске</translation>
    </message>
    <message>
        <source>Drop a model or a game&apos;s file on the window to import it. {search} finds any command.</source>
        <translation>Перетащите модель или файл игры в окно, чтобы импортировать. {search} найдёт любую команду.</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Пока нет</translation>
    </message>
    <message>
        <source>Move Building</source>
        <translation>Сдвинуть здание</translation>
    </message>
    <message>
        <source>Turn Building</source>
        <translation>Повернуть здание</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Add Example House</source>
        <translation>Добавить пример дома</translation>
    </message>
    <message>
        <source>Add Garrison</source>
        <translation>Добавить гарнизон</translation>
    </message>
    <message>
        <source>%1 garrison</source>
        <translation>%1: гарнизон</translation>
    </message>
    <message>
        <source>0 is nothing</source>
        <translation>0 — ничего</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>Add &amp;Building</source>
        <translation>Добавить &amp;здание</translation>
    </message>
    <message>
        <source>Stand the selected structure on the battle&apos;s terrain</source>
        <translation>Поставить выбранную конструкцию на ландшафт боя</translation>
    </message>
    <message>
        <source>Garrison</source>
        <translation>Гарнизон</translation>
    </message>
    <message>
        <source>Man the building&apos;s firing positions</source>
        <translation>Занять огневые позиции здания</translation>
    </message>
    <message>
        <source>Choose Variant</source>
        <translation>Выбрать вариант</translation>
    </message>
    <message>
        <source>Fill one slot otherwise, in this building alone</source>
        <translation>Заполнить один слот иначе, только в этом здании</translation>
    </message>
    <message>
        <source>Parts: %1. Firing positions: %2.</source>
        <translation>Частей: %1. Огневых позиций: %2.</translation>
    </message>
    <message>
        <source>Move Target</source>
        <translation>Сдвинуть цель</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Built %1%</source>
        <translation>Построено %1%</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Remove all of the set&apos;s requests and situations</source>
        <translation>Удалить все запросы и ситуации набора</translation>
    </message>
    <message>
        <source>Clear Requests</source>
        <translation>Очистить запросы</translation>
    </message>
    <message>
        <source>Apply to All Belligerents</source>
        <translation>Применить ко всем фракциям</translation>
    </message>
    <message>
        <source>Applied to the unit&apos;s other entries: %1.</source>
        <translation>Применено к другим записям библиотеки для юнита: %1.</translation>
    </message>
    <message>
        <source>One pass truly takes %1.</source>
        <translation>На деле один проход длится %1.</translation>
    </message>
    <message>
        <source>To All Belligerents</source>
        <translation>Всем фракциям</translation>
    </message>
    <message>
        <source>Give the unit&apos;s entries for the other belligerents a copy of this</source>
        <translation>Скопировать это в записи библиотеки для того же юнита других фракций</translation>
    </message>
    <message>
        <source>New Unit…</source>
        <translation>Новый юнит…</translation>
    </message>
    <message>
        <source>Clone its entry onto another id or belligerent</source>
        <translation>Клонировать запись библиотеки на другой id или фракцию</translation>
    </message>
    <message>
        <source>Add C&amp;hains</source>
        <translation>Добавить &amp;цепочки</translation>
    </message>
    <message>
        <source>Give the selected model a graph of the ways between its clips</source>
        <translation>Создать для выбранной модели граф переходов между её клипами</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Группа %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Изменить «%1»</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>for ever</source>
        <translation>вечность</translation>
    </message>
    <message>
        <source>New Unit from %1</source>
        <translation>Новый юнит из %1</translation>
    </message>
    <message>
        <source>Ids cannot be invented: they are compiled into the game, which takes an unknown one for the Core. A new unit takes the place of an existing one, for all or for one belligerent.</source>
        <translation>Придумать свой id нельзя: они вшиты в игру, и неизвестный она считает Ядром. Новый юнит занимает место существующего — для всех фракций или для одной.</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Без изменений</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Belligerent</source>
        <translation>Фракция</translation>
    </message>
    <message>
        <source>All that have none of their own</source>
        <translation>Все, у кого нет своего</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>It replaces the entry %1.</source>
        <translation>Заменит запись библиотеки %1.</translation>
    </message>
    <message>
        <source>It is added as the entry %1.</source>
        <translation>Добавится как запись библиотеки %1.</translation>
    </message>
    <message>
        <source>New Unit</source>
        <translation>Новый юнит</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублировать</translation>
    </message>
    <message>
        <source>• %1 &quot;%2&quot;</source>
        <translation>• %1 «%2»</translation>
    </message>
    <message>
        <source>
and %1 more</source>
        <translation>
и ещё %1</translation>
    </message>
    <message>
        <source>This is still in use by:

%1

What uses it will be left referring to nothing. Delete it anyway?</source>
        <translation>На это ещё ссылаются:

%1

Эти ссылки станут недействительными. Всё равно удалить?</translation>
    </message>
    <message>
        <source>This deletes the whole army &quot;%1&quot;. To be rid of one soldier, use Hide or Kill in the Soldier dock.

Delete the army?</source>
        <translation>Будет удалена вся армия «%1». Чтобы убрать одного бойца, нажмите «Скрыть» или «Убить» на панели «Боец».

Удалить армию?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>The clipboard holds nothing that can be pasted here.</source>
        <translation>В буфере обмена нет ничего, что можно сюда вставить.</translation>
    </message>
    <message>
        <source>Nothing uses it.</source>
        <translation>Нигде не используется.</translation>
    </message>
    <message>
        <source>Its users are selected: %1.</source>
        <translation>Выбрано то, где это используется: %1.</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вырезать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Вст&amp;авить</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Пере&amp;именовать</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Дублировать</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>&amp;Find Usages</source>
        <translation>&amp;Найти ссылки</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>No. %1 of %2</source>
        <translation>№ %1 из армии %2</translation>
    </message>
    <message>
        <source>Copy %1 To</source>
        <translation>Куда копировать %1</translation>
    </message>
    <message>
        <source>Tick the nodes. Each gets the next signal.</source>
        <translation>Отметьте узлы. Каждый получит следующий сигнал.</translation>
    </message>
    <message>
        <source>First signal</source>
        <translation>Первый сигнал</translation>
    </message>
    <message>
        <source>signal %1</source>
        <translation>сигнал %1</translation>
    </message>
    <message>
        <source>Copy Curve</source>
        <translation>Копировать кривую</translation>
    </message>
    <message>
        <source>Make %1</source>
        <translation>Создать: %1</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Колесо</translation>
    </message>
    <message>
        <source>Turn the part once for each 1 of its signal, without end</source>
        <translation>Вращать часть без конца: один оборот на единицу сигнала</translation>
    </message>
    <message>
        <source>Needle</source>
        <translation>Стрелка</translation>
    </message>
    <message>
        <source>Swing the part over a dial as its signal goes from 0 to 1</source>
        <translation>Вести часть по шкале при изменении сигнала от 0 до 1</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Рычаг</translation>
    </message>
    <message>
        <source>Rock the part to either side as its signal goes from −1 to 1</source>
        <translation>Отклонять часть в обе стороны при изменении сигнала от −1 до 1</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Дверь</translation>
    </message>
    <message>
        <source>Swing the part slowly open about its upright axis</source>
        <translation>Плавно открывать часть вокруг её вертикальной оси</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>Лампа</translation>
    </message>
    <message>
        <source>Make the part glow with its signal</source>
        <translation>Зажигать часть по её сигналу</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>Добавить точку</translation>
    </message>
    <message>
        <source>The Module&apos;s Header</source>
        <translation>Заголовок модуля</translation>
    </message>
    <message>
        <source>C++ headers (*.h *.hpp)</source>
        <translation>Заголовки C++ (*.h *.hpp)</translation>
    </message>
    <message>
        <source>No names were read.</source>
        <translation>Имена не прочитаны.</translation>
    </message>
    <message>
        <source>the file has no enum or constant of whole numbers; choose the header of the module&apos;s signals</source>
        <translation>в файле нет ни enum, ни целочисленных констант; выберите заголовок с сигналами модуля</translation>
    </message>
    <message>
        <source>Read Signal Names</source>
        <translation>Прочитать имена сигналов</translation>
    </message>
    <message>
        <source>Signals named: %1.</source>
        <translation>Названо сигналов: %1.</translation>
    </message>
    <message>
        <source>Roll Wheels</source>
        <translation>Катить колёса</translation>
    </message>
    <message>
        <source>It has no wheels yet. Click one, and press Wheel.</source>
        <translation>Колёс пока нет. Щёлкните колесо и нажмите «Колесо».</translation>
    </message>
    <message>
        <source>The wheels roll at the set&apos;s Speed, by its Wheel diameter.</source>
        <translation>Колёса катятся по полям набора «Скорость» и «Диаметр колеса».</translation>
    </message>
    <message>
        <source>Its signal is %1. </source>
        <translation>Её сигнал — %1. </translation>
    </message>
    <message>
        <source>The next free signal is %1.</source>
        <translation>Следующий свободный сигнал — %1.</translation>
    </message>
    <message>
        <source>Add C&amp;urves</source>
        <translation>Добавить к&amp;ривые</translation>
    </message>
    <message>
        <source>Make the selected model&apos;s parts move with signals</source>
        <translation>Заставить части выбранной модели двигаться по сигналам</translation>
    </message>
    <message>
        <source>Further Model</source>
        <translation>Ещё модель</translation>
    </message>
    <message>
        <source>Bind its curves to a further model too, such as a cab</source>
        <translation>Привязать кривые ещё к одной модели, например к кабине</translation>
    </message>
    <message>
        <source>Drive each wheel&apos;s signal from the set&apos;s speed in km/h</source>
        <translation>Задавать сигнал каждого колеса по скорости набора в км/ч</translation>
    </message>
    <message>
        <source>Signal Names…</source>
        <translation>Имена сигналов…</translation>
    </message>
    <message>
        <source>Read the signals&apos; names from the module&apos;s C++ header</source>
        <translation>Прочитать имена сигналов из заголовка C++ модуля</translation>
    </message>
    <message>
        <source>Add &amp;Point</source>
        <translation>Добавить &amp;точку</translation>
    </message>
    <message>
        <source>Add a KeyPoint: the signal as it stands, and the part where you have dragged it</source>
        <translation>Добавить ключевую точку: текущий сигнал и положение, в которое перетащена часть</translation>
    </message>
    <message>
        <source>Copy &amp;To…</source>
        <translation>&amp;Копия в…</translation>
    </message>
    <message>
        <source>Copy the curve to other nodes, with consecutive signals</source>
        <translation>Скопировать кривую на другие узлы с сигналами по порядку</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 м</translation>
    </message>
    <message>
        <source>Turn Axis</source>
        <translation>Повернуть ось</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Ось</translation>
    </message>
    <message>
        <source>Choose Axis</source>
        <translation>Выбрать ось</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Ничего не экспортировано.</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>Export for Blender, an engine or a game</source>
        <translation>Экспорт для Blender, движка или игры</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>Повторить экспор&amp;т</translation>
    </message>
    <message>
        <source>Repeat the battle&apos;s last export, or the selected preset</source>
        <translation>Повторить последний экспорт боя или выбранный пресет</translation>
    </message>
    <message>
        <source>&amp;Write Back…</source>
        <translation>&amp;Записать обратно…</translation>
    </message>
    <message>
        <source>See what has changed, and write it into the game&apos;s own files</source>
        <translation>Просмотреть изменения и записать их в файлы самой игры</translation>
    </message>
    <message>
        <source>Re&amp;vert the Last Write-Back…</source>
        <translation>Отка&amp;тить обратную запись…</translation>
    </message>
    <message>
        <source>The Battle…</source>
        <translation>Бой…</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Параметры…</translation>
    </message>
    <message>
        <source>%1 is there already. Replace it?</source>
        <translation>%1 уже существует. Заменить?</translation>
    </message>
    <message>
        <source>Exported into %1.</source>
        <translation>Экспортировано в %1.</translation>
    </message>
    <message>
        <source>Exported %1 (%2).</source>
        <translation>Экспортировано: %1 (%2).</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>Экспорт %1…</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>Экспорт: %1</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Экспорт</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Выше</translation>
    </message>
    <message>
        <source>The first row gives the model&apos;s pose when nothing plays</source>
        <translation>Первая строка задаёт позу модели, когда ничто не играет</translation>
    </message>
    <message>
        <source>Change Export Table</source>
        <translation>Изменить таблицу экспорта</translation>
    </message>
    <message>
        <source>… line %1</source>
        <translation>… строка %1</translation>
    </message>
    <message>
        <source>Write Back</source>
        <translation>Записать обратно</translation>
    </message>
    <message>
        <source>new</source>
        <translation>новый</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>конфликт</translation>
    </message>
    <message>
        <source>&amp;Write the Ticked Files</source>
        <translation>&amp;Записать отмеченные файлы</translation>
    </message>
    <message>
        <source>Nothing was written back.</source>
        <translation>Ничего не записано обратно.</translation>
    </message>
    <message>
        <source>%1 came out of one of the game&apos;s archives; use Game ▸ Install instead</source>
        <translation>%1 взят из архива игры; используйте Игра ▸ Установить</translation>
    </message>
    <message>
        <source>The files are as the project has them. %1</source>
        <translation>Файлы совпадают с проектом. %1</translation>
    </message>
    <message>
        <source>Files written back: %1.</source>
        <translation>Записано обратно файлов: %1.</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Импорт</translation>
    </message>
    <message>
        <source>Listing…</source>
        <translation>Обзор файлов…</translation>
    </message>
    <message>
        <source>Files shown: %L1.</source>
        <translation>Показано файлов: %L1.</translation>
    </message>
    <message>
        <source>Click a file to see it.</source>
        <translation>Щёлкните файл для просмотра.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Чтение…</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>В %1</translation>
    </message>
    <message>
        <source> · Triangles: %L1</source>
        <translation> · Треугольников: %L1</translation>
    </message>
    <message>
        <source>The Folder of %1</source>
        <translation>Папка игры %1</translation>
    </message>
    <message>
        <source>That is not the game.</source>
        <translation>Это не папка игры.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Сменить…</translation>
    </message>
    <message>
        <source>Browse %1…</source>
        <translation>Файлы %1…</translation>
    </message>
    <message>
        <source>Install into %1…</source>
        <translation>Установить в %1…</translation>
    </message>
    <message>
        <source>Revert the Last Install into %1…</source>
        <translation>Откатить последнюю установку в %1…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>Install into %1</source>
        <translation>Установить в %1</translation>
    </message>
    <message>
        <source>The add-on&apos;s folder in the game</source>
        <translation>Папка дополнения в игре</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>&amp;Установить</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Add-on</source>
        <translation>Дополнение</translation>
    </message>
    <message>
        <source>Working out what it takes…</source>
        <translation>Подготовка списка файлов…</translation>
    </message>
    <message>
        <source>add</source>
        <translation>добавить</translation>
    </message>
    <message>
        <source>replace</source>
        <translation>заменить</translation>
    </message>
    <message>
        <source>It cannot be installed.</source>
        <translation>Установка невозможна.</translation>
    </message>
    <message>
        <source>Installing…</source>
        <translation>Установка…</translation>
    </message>
    <message>
        <source>Installed into %1. Files: %2.</source>
        <translation>Установлено в %1. Файлов: %2.</translation>
    </message>
    <message>
        <source>Nothing was installed.</source>
        <translation>Ничего не установлено.</translation>
    </message>
    <message>
        <source>The work was left undone.</source>
        <translation>Работа не выполнена.</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>не хватает памяти</translation>
    </message>
    <message>
        <source>Nothing was reverted.</source>
        <translation>Откат не выполнен.</translation>
    </message>
    <message>
        <source>Revert &quot;%1&quot; in %2?

Files to take out: %3. Files to put back: %4.</source>
        <translation>Откатить «%1» в %2?

Будет удалено файлов: %3. Будет возвращено: %4.</translation>
    </message>
    <message>
        <source>These have changed since, and that will be lost:</source>
        <translation>Эти файлы с тех пор изменены, и правки пропадут:</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has been reverted.</source>
        <translation>«%1»: откат выполнен.</translation>
    </message>
    <message>
        <source>It was not wholly reverted.</source>
        <translation>Откат выполнен не полностью.</translation>
    </message>
    <message>
        <source>clip %1</source>
        <translation>клип %1</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>Добавить ключ</translation>
    </message>
    <message>
        <source>A model&apos;s clips are keyed here.</source>
        <translation>Здесь ставятся ключи в клипах модели.</translation>
    </message>
    <message>
        <source>Press New Clip, or choose one of its clips to add keys to.</source>
        <translation>Нажмите «Новый клип» или выберите клип, в который добавить ключи.</translation>
    </message>
    <message>
        <source>Click the part to key in %1.</source>
        <translation>Щёлкните часть, чтобы задать ей ключи в клипе %1.</translation>
    </message>
    <message>
        <source>Drag the arrows and rings, or press Key and fill in Properties.</source>
        <translation>Тяните стрелки и кольца или нажмите «Ключ» и заполните Свойства.</translation>
    </message>
    <message>
        <source>Press Key to lay keys over %1.</source>
        <translation>Нажмите «Ключ», чтобы наложить ключи на %1.</translation>
    </message>
    <message>
        <source>New Clip</source>
        <translation>Новый клип</translation>
    </message>
    <message>
        <source>Make a clip, to be keyed here</source>
        <translation>Создать клип, чтобы ставить в нём ключи</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Key the selected node on this frame: its transform, visibility, opacity, texture offset or light</source>
        <translation>Поставить выбранному узлу ключ в этом кадре: трансформация, видимость, непрозрачность, смещение текстуры или свет</translation>
    </message>
    <message>
        <source>Not loaded. Its units are shown as stand-ins.</source>
        <translation>Не загружена. Её юниты показаны заглушками.</translation>
    </message>
    <message>
        <source> (%L1 in its proxy)</source>
        <translation> (в прокси: %L1)</translation>
    </message>
    <message>
        <source>Triangles: %L1%2 · Nodes: %L3 · Clips: %L4</source>
        <translation>Треугольников: %L1%2 · Узлов: %L3 · Клипов: %L4</translation>
    </message>
    <message>
        <source>%1, as in the file</source>
        <translation>%1, как в файле</translation>
    </message>
    <message>
        <source>Guessed: %1</source>
        <translation>Угадано: %1</translation>
    </message>
    <message>
        <source>Add Turret Rig</source>
        <translation>Добавить риг башни</translation>
    </message>
    <message>
        <source>Add the nodes by which a %1 is aimed and measured; then move them in the view</source>
        <translation>Добавить узлы, по которым %1 наводится и измеряется; затем расставьте их в 3D-виде</translation>
    </message>
    <message>
        <source>The model has all of them already.</source>
        <translation>Все они уже есть в модели.</translation>
    </message>
    <message>
        <source>Click a blue dot, and drag its arrows. Its parent is in Properties.</source>
        <translation>Щёлкните синюю точку и тяните её стрелки. Её родитель — в Свойствах.</translation>
    </message>
    <message>
        <source>This could not be imported.</source>
        <translation>Не удалось импортировать.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>Импортировано: %1.</translation>
    </message>
    <message>
        <source>Part of it could not be used, and is listed under Problems.</source>
        <translation>Не всё удалось использовать; список — в панели «Проблемы».</translation>
    </message>
    <message>
        <source>Add Skin</source>
        <translation>Добавить скин</translation>
    </message>
    <message>
        <source>Give it another texture for one of a game&apos;s races</source>
        <translation>Задать другую текстуру для одной из рас игры</translation>
    </message>
    <message>
        <source>Import a model, or a game&apos;s config with what it names</source>
        <translation>Импортировать модель или конфиг игры со всем, что в нём указано</translation>
    </message>
    <message>
        <source>Make Unit</source>
        <translation>Создать юнит</translation>
    </message>
    <message>
        <source>Make a kind of soldier that wears this model, with its clips guessed</source>
        <translation>Создать тип бойца с этой моделью, угадав его клипы</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>Импорт %1…</translation>
    </message>
    <message>
        <source>Add Clip Files</source>
        <translation>Добавить файлы клипов</translation>
    </message>
    <message>
        <source>Models and configs (%1)</source>
        <translation>Модели и конфиги (%1)</translation>
    </message>
    <message>
        <source>&amp;Hold</source>
        <translation>&amp;Удерживать</translation>
    </message>
    <message>
        <source>Stand, and fight whoever comes in range</source>
        <translation>Стоять и бить всех, кто окажется в пределах дальности</translation>
    </message>
    <message>
        <source>&amp;Advance</source>
        <translation>&amp;Наступать</translation>
    </message>
    <message>
        <source>March ahead, and go after any enemy in sight</source>
        <translation>Идти вперёд и преследовать любого замеченного врага</translation>
    </message>
    <message>
        <source>&amp;Follow Waypoints…</source>
        <translation>Идти по &amp;маршруту…</translation>
    </message>
    <message>
        <source>March in formation along a path that you draw</source>
        <translation>Идти строем по нарисованному пути</translation>
    </message>
    <message>
        <source>&amp;Charge…</source>
        <translation>&amp;Атаковать…</translation>
    </message>
    <message>
        <source>Run at an enemy army or a point that you click</source>
        <translation>Бежать на указанную щелчком армию врага или точку</translation>
    </message>
    <message>
        <source>&amp;Bombard…</source>
        <translation>&amp;Обстрелять…</translation>
    </message>
    <message>
        <source>Fire at a building or a part that you click</source>
        <translation>Стрелять по указанному щелчком зданию или его части</translation>
    </message>
    <message>
        <source>&amp;Retreat</source>
        <translation>О&amp;тступать</translation>
    </message>
    <message>
        <source>Run back to where it began, and hold there</source>
        <translation>Отбежать на исходную позицию и удерживать её</translation>
    </message>
    <message>
        <source>R&amp;out</source>
        <translation>&amp;Бежать</translation>
    </message>
    <message>
        <source>Break, and flee for good</source>
        <translation>Дрогнуть и бежать без возврата</translation>
    </message>
    <message>
        <source>Rout at &amp;Losses</source>
        <translation>Бежать при &amp;потерях</translation>
    </message>
    <message>
        <source>Break once a share of the army is dead</source>
        <translation>Дрогнуть, когда погибнет заданная доля армии</translation>
    </message>
    <message>
        <source>They stand, and fight whoever comes in range.</source>
        <translation>Они стоят и бьют всех, кто окажется в пределах дальности.</translation>
    </message>
    <message>
        <source>They march along the arrow, and go after any enemy in sight.</source>
        <translation>Они идут по стрелке и преследуют любого замеченного врага.</translation>
    </message>
    <message>
        <source>They keep formation along the waypoints, stopping only for enemies in range.</source>
        <translation>Они идут строем по маршруту и встают, только если враг в пределах дальности.</translation>
    </message>
    <message>
        <source>They run at their aim, stopping only for enemies in range.</source>
        <translation>Они бегут к цели и встают, только если враг в пределах дальности.</translation>
    </message>
    <message>
        <source>They run to the last waypoint, or back to where they began, and hold there.</source>
        <translation>Они бегут к последней точке маршрута или на исходную позицию и удерживают её.</translation>
    </message>
    <message>
        <source>They flee along the arrow, and fight no more.</source>
        <translation>Они бегут по стрелке и больше не сражаются.</translation>
    </message>
    <message>
        <source>They close to their range and fire at it until it is down, and then hold.</source>
        <translation>Они подходят на выстрел, стреляют, пока цель не рухнет, и удерживают позицию.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Приказ</translation>
    </message>
    <message>
        <source>Give the selected armies an order at the playhead</source>
        <translation>Отдать выбранным армиям приказ в позиции курсора времени</translation>
    </message>
    <message>
        <source>Add &amp;Waypoints</source>
        <translation>Добавить то&amp;чки</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>&amp;Ключ</translation>
    </message>
    <message>
        <source>Change the selected armies&apos; team, speed, state and more from the playhead on</source>
        <translation>Изменить сторону, скорость, состояние и прочее у выбранных армий, начиная с курсора времени</translation>
    </message>
    <message>
        <source>Whatever is set here holds from its time on.</source>
        <translation>Всё заданное здесь действует с указанного времени.</translation>
    </message>
    <message>
        <source>Give Order</source>
        <translation>Отдать приказ</translation>
    </message>
    <message>
        <source>Turn Order</source>
        <translation>Повернуть приказ</translation>
    </message>
    <message>
        <source>Move Waypoint</source>
        <translation>Сдвинуть точку маршрута</translation>
    </message>
    <message>
        <source>Add Waypoint</source>
        <translation>Добавить точку маршрута</translation>
    </message>
    <message>
        <source>Reshape Army</source>
        <translation>Изменить форму армии</translation>
    </message>
    <message>
        <source>Scale Army</source>
        <translation>Масштабировать армию</translation>
    </message>
    <message>
        <source>Move Army</source>
        <translation>Сдвинуть армию</translation>
    </message>
    <message>
        <source>Turn Army</source>
        <translation>Повернуть армию</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 из %L2</translation>
    </message>
    <message>
        <source>Add Army</source>
        <translation>Добавить армию</translation>
    </message>
    <message>
        <source>Add &amp;Army</source>
        <translation>Добавить &amp;армию</translation>
    </message>
    <message>
        <source>Put an army of the selected unit on the field</source>
        <translation>Выставить на поле армию из юнитов выбранного типа</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>скрыта</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>закреплена</translation>
    </message>
    <message>
        <source>Mix In</source>
        <translation>Подмешать</translation>
    </message>
    <message>
        <source>Add another kind of soldier to this army, by weight</source>
        <translation>Добавить в эту армию ещё один тип бойца с заданным весом</translation>
    </message>
    <message>
        <source>%1 army</source>
        <translation>Армия «%1»</translation>
    </message>
    <message>
        <source>A person: 1.8 m</source>
        <translation>Человек: 1.8 м</translation>
    </message>
    <message>
        <source>  1 m</source>
        <translation>  1 м</translation>
    </message>
    <message>
        <source>Key Move</source>
        <translation>Ключ сдвига</translation>
    </message>
    <message>
        <source>Key Turn</source>
        <translation>Ключ поворота</translation>
    </message>
    <message>
        <source>Move Node</source>
        <translation>Сдвинуть узел</translation>
    </message>
    <message>
        <source>Kept with the project</source>
        <translation>Хранится с проектом</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Не читается</translation>
    </message>
    <message>
        <source>From %1 to %2. Type a number or a sum, or drag the label.</source>
        <translation>От %1 до %2. Введите число или выражение либо тяните подпись.</translation>
    </message>
    <message>
        <source>No. %1, hidden</source>
        <translation>№ %1, скрыт</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>№ %1</translation>
    </message>
    <message>
        <source>Killer</source>
        <translation>Убийца</translation>
    </message>
    <message>
        <source>Cut into Parts</source>
        <translation>Разрезать на части</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>от %1 до %2</translation>
    </message>
    <message>
        <source>In metres, it stands from %1 in X, %2 in Z, and %3 in height.</source>
        <translation>Границы в метрах: %1 по X, %2 по Z и %3 по высоте.</translation>
    </message>
    <message>
        <source>&amp;Cut</source>
        <translation>&amp;Разрезать</translation>
    </message>
    <message>
        <source>What is ticked, such as a stove, is not cut and becomes one part.</source>
        <translation>Отмеченное, например печь, не режется и становится одной частью.</translation>
    </message>
    <message>
        <source>Keep whole</source>
        <translation>Не резать</translation>
    </message>
    <message>
        <source>Nothing was cut.</source>
        <translation>Ничего не разрезано.</translation>
    </message>
    <message>
        <source>Cut again. Parts: %1.</source>
        <translation>Разрезано заново. Частей: %1.</translation>
    </message>
    <message>
        <source>Parts made: %1. Now press Propose Holds.</source>
        <translation>Создано частей: %1. Теперь нажмите «Задать удержания».</translation>
    </message>
    <message>
        <source>Merge Parts</source>
        <translation>Слить части</translation>
    </message>
    <message>
        <source>Cut Again</source>
        <translation>Разрезать снова</translation>
    </message>
    <message>
        <source>Cutting %1…</source>
        <translation>Разрезание: %1…</translation>
    </message>
    <message>
        <source>Draw round the piece, as with a lasso.</source>
        <translation>Обведите кусок, как лассо.</translation>
    </message>
    <message>
        <source>Draw Breach</source>
        <translation>Пролом</translation>
    </message>
    <message>
        <source>The line crosses no part that the recipe has cut.</source>
        <translation>Линия не пересекает ни одной части, нарезанной по рецепту.</translation>
    </message>
    <message>
        <source>Draw Cut</source>
        <translation>Разрез</translation>
    </message>
    <message>
        <source>Make one part of those that are selected; Ctrl+click selects more</source>
        <translation>Слить выбранные части в одну; Ctrl+щелчок добавляет к выбору</translation>
    </message>
    <message>
        <source>Apply the recipe to the model as it now is, keeping names, holds and firing positions</source>
        <translation>Применить рецепт к текущей модели, сохранив имена, удержания и огневые позиции</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Слот</translation>
    </message>
    <message>
        <source>Falls at</source>
        <translation>Падает в</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Правило</translation>
    </message>
    <message>
        <source>%1: done for %2 of the parts.</source>
        <translation>%1: обработано частей — %2.</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Дерево</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Кирпич</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>Бетон</translation>
    </message>
    <message>
        <source>Made Of</source>
        <translation>Материал</translation>
    </message>
    <message>
        <source>Give the selected parts, or all, the props and armour with which they break in the game</source>
        <translation>Задать выбранным или всем частям props и броню, с которыми они разрушаются в игре</translation>
    </message>
    <message>
        <source>No part is selected. %1 for all of this imported building?</source>
        <translation>Части не выбраны. Применить «%1» ко всему импортированному зданию?</translation>
    </message>
    <message>
        <source>Cut into Parts…</source>
        <translation>Разрезать на части…</translation>
    </message>
    <message>
        <source>Divide the structure&apos;s model into parts, with volumes and wrecks</source>
        <translation>Разделить модель конструкции на части с объёмами и руинами</translation>
    </message>
    <message>
        <source>Propose Holds</source>
        <translation>Задать удержания</translation>
    </message>
    <message>
        <source>Give each raised part that has no hold fix bones in what it rests on</source>
        <translation>Дать каждой части над землёй, не имеющей удержания, fix-кости в её опорах</translation>
    </message>
    <message>
        <source>Parts that got a hold: %1.</source>
        <translation>Частей, получивших удержание: %1.</translation>
    </message>
    <message>
        <source>No raised part that lacks a hold touches another.</source>
        <translation>Ни одна часть над землёй без удержания не касается других.</translation>
    </message>
    <message>
        <source>Fit Volumes</source>
        <translation>Подогнать объёмы</translation>
    </message>
    <message>
        <source>Replace the contact volumes of the selected parts, or of all, with ones fitted to their meshes</source>
        <translation>Заменить контактные объёмы выбранных или всех частей подогнанными по их мешам</translation>
    </message>
    <message>
        <source>Make Wrecks</source>
        <translation>Создать руины</translation>
    </message>
    <message>
        <source>Break the selected parts, or all, into wrecks afresh. Those with a model for a wreck keep it.</source>
        <translation>Заново разбить выбранные или все части в руины. Части со своей моделью руин сохранят её.</translation>
    </message>
    <message>
        <source>Link Model</source>
        <translation>Связать модель</translation>
    </message>
    <message>
        <source>It is linked, and falls with %1.</source>
        <translation>Модель связана и падает вместе с %1.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Сдвиг</translation>
    </message>
    <message>
        <source>Resize Volume</source>
        <translation>Изменить размер объёма</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Отвязать</translation>
    </message>
    <message>
        <source>Add Variant</source>
        <translation>Добавить вариант</translation>
    </message>
    <message>
        <source>Copy as Variant</source>
        <translation>Копия как вариант</translation>
    </message>
    <message>
        <source>Give its slot a copy of the part, to change</source>
        <translation>Добавить в слот копию части для правки</translation>
    </message>
    <message>
        <source>Variant from Mesh…</source>
        <translation>Вариант из меша…</translation>
    </message>
    <message>
        <source>Give its slot a part with the same holds and another mesh</source>
        <translation>Добавить в слот часть с теми же удержаниями и другим мешем</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>It rests on nothing.</source>
        <translation>Ни на что не опирается.</translation>
    </message>
    <message>
        <source>It rests on %1.</source>
        <translation>Опирается на %1.</translation>
    </message>
    <message>
        <source>Add Volume</source>
        <translation>Добавить объём</translation>
    </message>
    <message>
        <source>Its Slot</source>
        <translation>К слоту</translation>
    </message>
    <message>
        <source>Select the slot that it fills, to move it or give it variants</source>
        <translation>Выбрать слот этой части, чтобы сдвинуть его или добавить варианты</translation>
    </message>
    <message>
        <source>Take the linked model off the structure</source>
        <translation>Убрать связанную модель с конструкции</translation>
    </message>
    <message>
        <source>Add &amp;Structure</source>
        <translation>Добавить &amp;конструкцию</translation>
    </message>
    <message>
        <source>Make the selected model a building that falls part by part</source>
        <translation>Сделать из выбранной модели здание, которое рушится по частям</translation>
    </message>
    <message>
        <source>Add Slot</source>
        <translation>Добавить слот</translation>
    </message>
    <message>
        <source>Add Fix Bone</source>
        <translation>Добавить fix-кость</translation>
    </message>
    <message>
        <source>Add Hold</source>
        <translation>Добавить удержание</translation>
    </message>
    <message>
        <source>Make Part</source>
        <translation>Создать часть</translation>
    </message>
    <message>
        <source>Make a part of this model, for a structure&apos;s slot</source>
        <translation>Сделать из этой модели часть для слота конструкции</translation>
    </message>
    <message>
        <source>Click one to go to its moment and its place.</source>
        <translation>Щелчок ведёт к событию.</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Потери</translation>
    </message>
    <message>
        <source>Collapses</source>
        <translation>Обрушения</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Приказы</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Звуки</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Killed: %1</source>
        <translation>Убито: %1</translation>
    </message>
    <message>
        <source>%1 loses %2</source>
        <translation>%1 теряет: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1, источник: %2</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Пуск</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Пуск или пауза</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>&amp;Цикл</translation>
    </message>
    <message>
        <source>To the &amp;Start</source>
        <translation>В &amp;начало</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Шаг на&amp;зад</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Шаг &amp;вперёд</translation>
    </message>
    <message>
        <source>To the &amp;End</source>
        <translation>В &amp;конец</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Добавить строку</translation>
    </message>
    <message>
        <source>Remove the selected rows</source>
        <translation>Удалить выбранные строки</translation>
    </message>
    <message>
        <source>Go back to the usual rows</source>
        <translation>Вернуть обычные строки</translation>
    </message>
    <message>
        <source>⚠ Row %1: %2</source>
        <translation>⚠ Строка %1: %2</translation>
    </message>
    <message>
        <source>%1 moves %2</source>
        <translation>%1 двигает %2</translation>
    </message>
    <message>
        <source>With a chain set, its states request chains in place of clips. Make one in the Chains workspace.</source>
        <translation>С набором цепочек состояния запрашивают цепочки вместо клипов. Создайте его в режиме «Цепочки».</translation>
    </message>
    <message>
        <source>An empty group is the first. Double-click a cell to choose.</source>
        <translation>Если группа не указана, берётся первая. Для выбора дважды щёлкните ячейку.</translation>
    </message>
    <message>
        <source>With a curve set, its wheels, turret and lamps follow what it does in the battle. Make one in the Curves workspace.</source>
        <translation>С набором кривых колёса, башня и фонари следуют за действиями юнита в бою. Создайте набор в режиме «Кривые».</translation>
    </message>
    <message>
        <source>Shown as a plain stand-in figure.</source>
        <translation>Показан простой фигурой-заглушкой.</translation>
    </message>
    <message>
        <source>No clip for: %1.</source>
        <translation>Нет клипа для: %1.</translation>
    </message>
    <message>
        <source>Add &amp;Team</source>
        <translation>Добавить &amp;сторону</translation>
    </message>
    <message>
        <source>Add a side to the battle</source>
        <translation>Добавить в бой сторону</translation>
    </message>
    <message>
        <source>All its free positions</source>
        <translation>Все свободные позиции</translation>
    </message>
    <message>
        <source>Add &amp;Unit</source>
        <translation>Добавить &amp;юнит</translation>
    </message>
    <message>
        <source>Add a kind of soldier, wearing the selected model if there is one</source>
        <translation>Добавить тип бойца — с выбранной моделью, если она есть</translation>
    </message>
    <message>
        <source>Derive</source>
        <translation>Потомок</translation>
    </message>
    <message>
        <source>Add a unit that inherits every field from this one</source>
        <translation>Добавить юнит, наследующий все поля этого</translation>
    </message>
    <message>
        <source>Add E&amp;xample Units</source>
        <translation>Добавить &amp;примеры юнитов</translation>
    </message>
    <message>
        <source>Add Example Units</source>
        <translation>Добавить примеры юнитов</translation>
    </message>
    <message>
        <source>it has no file; choose one</source>
        <translation>файл не задан; выберите его</translation>
    </message>
    <message>
        <source>the file has no clips; export it with its animation</source>
        <translation>в файле нет клипов; экспортируйте его с анимацией</translation>
    </message>
    <message>
        <source>it cannot look along the axis that it stands on; choose another</source>
        <translation>модель не может смотреть вдоль своей вертикальной оси; выберите другую</translation>
    </message>
    <message>
        <source>Guess it</source>
        <translation>Угадать</translation>
    </message>
    <message>
        <source>the proxy is not used, because </source>
        <translation>прокси не используется, так как </translation>
    </message>
    <message>
        <source>the model has no node named &quot;%1&quot; to hide; choose another, or delete this</source>
        <translation>в модели нет скрываемого узла «%1»; выберите другой или удалите эту запись</translation>
    </message>
    <message>
        <source>the cache of &quot;%1&quot; has %2 vertices, but the mesh has %3; export both from the same mesh</source>
        <translation>вершин в кэше «%1» — %2, а в меше — %3; экспортируйте оба из одного меша</translation>
    </message>
    <message>
        <source>the clip &quot;%1&quot; moves %2 nodes that the model lacks, such as &quot;%3&quot;; export it from the same skeleton</source>
        <translation>клип «%1» двигает узлы, которых нет в модели (%2 шт.), например «%3»; экспортируйте его с того же скелета</translation>
    </message>
    <message>
        <source>the model has no such clip to cut; choose another</source>
        <translation>в модели нет такого клипа для нарезки; выберите другой</translation>
    </message>
    <message>
        <source>its first frame, %1, comes after its last, %2; change one of them</source>
        <translation>первый кадр (%1) идёт после последнего (%2); измените один из них</translation>
    </message>
    <message>
        <source>frames %1 to %2 are not within &quot;%3&quot;; use frames from %4 to %5</source>
        <translation>кадры с %1 по %2 выходят за пределы «%3»; укажите кадры с %4 по %5</translation>
    </message>
    <message>
        <source>the file has no node named &quot;%1&quot;; name another</source>
        <translation>в файле нет узла «%1»; укажите другой</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a skin or morphs, and only rigid parts can be copied</source>
        <translation>у «%1» есть скиннинг или морфы, а копировать можно только жёсткие части</translation>
    </message>
    <message>
        <source>the file has no clip named &quot;%1&quot;; name another</source>
        <translation>в файле нет клипа «%1»; укажите другой</translation>
    </message>
    <message>
        <source>the clip &quot;%1&quot; moves none of the model&apos;s nodes; give them the names that its file has</source>
        <translation>клип «%1» не двигает ни одного узла модели; назовите их так же, как в его файле</translation>
    </message>
    <message>
        <source>the model has no material named &quot;%1&quot;; name another, or delete this</source>
        <translation>в модели нет материала «%1»; укажите другой или удалите эту запись</translation>
    </message>
    <message>
        <source>a mesh of this material has no UVs, so it cannot show a texture; unwrap it in its file</source>
        <translation>у меша с этим материалом нет UV, поэтому текстура не видна; сделайте развёртку в его файле</translation>
    </message>
    <message>
        <source>the model has no triangles, or is cut short; export it again with its mesh</source>
        <translation>в модели нет треугольников, или файл обрезан; экспортируйте её заново с мешем</translation>
    </message>
    <message>
        <source>the file has clips but no triangles; add it to a model as a clip file</source>
        <translation>в файле есть клипы, но нет треугольников; добавьте его к модели как файл клипов</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>The model file to copy from.</source>
        <translation>Модель, из которой берётся копия.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Как в файле</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>The material&apos;s colour, which multiplies its texture.</source>
        <translation>Умножается на текстуру.</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Текстура</translation>
    </message>
    <message>
        <source>The material&apos;s colour texture.</source>
        <translation>Изображение с цветами материала.</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>Карта нормалей</translation>
    </message>
    <message>
        <source>The material&apos;s normal map, with green pointing up, as Blender bakes it. An export flips the green for a game that needs that.</source>
        <translation>Зелёный канал вверх, как запекает Blender. Экспорт обращает его, если это нужно игре.</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Свечение</translation>
    </message>
    <message>
        <source>The colour of the light that the material gives off.</source>
        <translation>Излучаемый свет.</translation>
    </message>
    <message>
        <source>Blending</source>
        <translation>Смешивание</translation>
    </message>
    <message>
        <source>How the material covers what is behind it.</source>
        <translation>Как материал перекрывает то, что за ним.</translation>
    </message>
    <message>
        <source>Opaque</source>
        <translation>Непрозрачный</translation>
    </message>
    <message>
        <source>Cut out</source>
        <translation>Отсечение</translation>
    </message>
    <message>
        <source>See-through</source>
        <translation>Прозрачный</translation>
    </message>
    <message>
        <source>Adds light</source>
        <translation>Добавляет свет</translation>
    </message>
    <message>
        <source>Takes light away</source>
        <translation>Вычитает свет</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Непрозрачн.</translation>
    </message>
    <message>
        <source>Below 1 the material is see-through, unless Blending says otherwise.</source>
        <translation>Ниже 1 материал просвечивает, если «Смешивание» не задаёт иного.</translation>
    </message>
    <message>
        <source>Cut out below</source>
        <translation>Порог отсечения</translation>
    </message>
    <message>
        <source>A cut-out material is fully transparent wherever its opacity is below this.</source>
        <translation>Непрозрачность, ниже которой пиксели отсекаются.</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>Освещён</translation>
    </message>
    <message>
        <source>Whether light and shade fall on the material.</source>
        <translation>Действуют ли на материал свет и тень.</translation>
    </message>
    <message>
        <source>Team colour</source>
        <translation>Цвет стороны</translation>
    </message>
    <message>
        <source>Whether the material&apos;s colour is multiplied by the team&apos;s colour.</source>
        <translation>Умножается ли цвет на цвет стороны.</translation>
    </message>
    <message>
        <source>Not keyed</source>
        <translation>Без ключа</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Кадр</translation>
    </message>
    <message>
        <source>The key&apos;s frame, counted from 0 at the clip&apos;s start.</source>
        <translation>Считая с 0 от начала клипа.</translation>
    </message>
    <message>
        <source>How far the node moves from its rest position, along its own X, Y and Z.</source>
        <translation>От положения покоя, по собственным X, Y и Z.</translation>
    </message>
    <message>
        <source>The node&apos;s rotation, in degrees about its own X, Y and Z. More than 360 spins the node.</source>
        <translation>Градусы вокруг собственных X, Y и Z. Больше 360 — вращение.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>The node&apos;s scale along its own X, Y and Z.</source>
        <translation>По собственным X, Y и Z.</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Виден</translation>
    </message>
    <message>
        <source>Whether the node and everything under it are visible, from this frame on.</source>
        <translation>Виден ли узел со всеми дочерними, начиная с этого кадра.</translation>
    </message>
    <message>
        <source>The opacity of the node&apos;s meshes and of the meshes under it.</source>
        <translation>Для мешей узла и его дочерних.</translation>
    </message>
    <message>
        <source>Texture offset</source>
        <translation>Сдвиг текстуры</translation>
    </message>
    <message>
        <source>How far the texture is shifted across and up, where 1 is the texture&apos;s full size. The third number is 0.</source>
        <translation>Вбок и вверх, в размерах текстуры. Третье число — 0.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Свет</translation>
    </message>
    <message>
        <source>The colour of the node&apos;s light and of the lights under it.</source>
        <translation>Цвет источников света узла и его дочерних.</translation>
    </message>
    <message>
        <source>Renamed node</source>
        <translation>Переименованный узел</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Новое имя</translation>
    </message>
    <message>
        <source>What the node is called instead.</source>
        <translation>Как узел будет называться.</translation>
    </message>
    <message>
        <source>Merged node</source>
        <translation>Слитый узел</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>Куда</translation>
    </message>
    <message>
        <source>The node that receives the merged node&apos;s meshes.</source>
        <translation>Узел, который получит его меши.</translation>
    </message>
    <message>
        <source>Split node</source>
        <translation>Разделённый узел</translation>
    </message>
    <message>
        <source>Copied node</source>
        <translation>Копия узла</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Узел</translation>
    </message>
    <message>
        <source>The name of the node or clip in the file that it is copied from.</source>
        <translation>Имя в том файле.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>The position of the copied node, in the model&apos;s units with Y up.</source>
        <translation>Куда ставится узел, в единицах модели, Y вверх.</translation>
    </message>
    <message>
        <source>Scales the copied node, for a source file that uses other units.</source>
        <translation>Для файла с другими единицами.</translation>
    </message>
    <message>
        <source>Copied clip</source>
        <translation>Копия клипа</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Клип</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Скин</translation>
    </message>
    <message>
        <source>The material&apos;s texture for the race that this skin is named after.</source>
        <translation>Текстура материала для расы с этим именем.</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Материал</translation>
    </message>
    <message>
        <source>Keyed clip</source>
        <translation>Клип с ключами</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Кадры</translation>
    </message>
    <message>
        <source>The clip&apos;s last frame. If this is unset and the model has a clip of the same name, that clip keeps its own length.</source>
        <translation>Последний кадр. Если не задан, одноимённый клип модели сохраняет свою длину.</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Кадров/с</translation>
    </message>
    <message>
        <source>The rate at which the clip&apos;s frames are counted.</source>
        <translation>Частота, с которой отсчитываются кадры.</translation>
    </message>
    <message>
        <source>1/s</source>
        <translation>1/с</translation>
    </message>
    <message>
        <source>The model&apos;s file. It is referred to, not copied, and is read again whenever it changes.</source>
        <translation>Файл модели. Подключается по ссылке, без копирования, и перечитывается при каждом изменении.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Scales the model so that it stands this tall.</source>
        <translation>Масштабирует модель до этой высоты.</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Верх</translation>
    </message>
    <message>
        <source>The axis that points up in the model&apos;s file.</source>
        <translation>Вертикальная ось модели в файле.</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Направление</translation>
    </message>
    <message>
        <source>The axis along which the model faces in its file.</source>
        <translation>Ось, вдоль которой модель смотрит в файле.</translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation>На земле</translation>
    </message>
    <message>
        <source>Moves the model onto the unit&apos;s position if it floats, is sunk into the ground or is off-centre.</source>
        <translation>Ставит висящую, утопленную или смещённую модель на место юнита.</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>На месте</translation>
    </message>
    <message>
        <source>Removes root motion: a clip that walks away stays on the spot, and the battle moves the unit.</source>
        <translation>Убирает движение корня: уходящий клип остаётся на месте, а юнит двигает сам бой.</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Прокси</translation>
    </message>
    <message>
        <source>A lighter model for the battle&apos;s viewport. Exports and renders use the real one.</source>
        <translation>Облегчённая модель для 3D-вида боя. В экспорт и рендер идёт настоящая.</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Текстуры</translation>
    </message>
    <message>
        <source>The folder that is searched first for the model&apos;s textures.</source>
        <translation>Папка, где текстуры ищутся в первую очередь.</translation>
    </message>
    <message>
        <source>Beside the model</source>
        <translation>Рядом с моделью</translation>
    </message>
    <message>
        <source>Skin shown</source>
        <translation>Видимый скин</translation>
    </message>
    <message>
        <source>The race whose textures are shown, where materials have skins.</source>
        <translation>Раса, чьи текстуры показаны, если у материалов есть скины.</translation>
    </message>
    <message>
        <source>From clip</source>
        <translation>Из клипа</translation>
    </message>
    <message>
        <source>The long clip (the take) that the frames are cut from.</source>
        <translation>Длинный дубль, из которого вырезан клип.</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>Первый</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Первый кадр</translation>
    </message>
    <message>
        <source>The first frame to use from the source clip.</source>
        <translation>Кадр дубля, с которого начинается клип.</translation>
    </message>
    <message>
        <source>The take&apos;s first</source>
        <translation>Первый в дубле</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>Последний кадр</translation>
    </message>
    <message>
        <source>The last frame to use from the source clip.</source>
        <translation>Кадр дубля, на котором кончается клип.</translation>
    </message>
    <message>
        <source>The take&apos;s last</source>
        <translation>Последний в дубле</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Выборки</translation>
    </message>
    <message>
        <source>How many poses are taken, evenly from the first frame to the last.</source>
        <translation>Сколько поз берётся, равномерно от первого кадра до последнего.</translation>
    </message>
    <message>
        <source>One a frame</source>
        <translation>Одна на кадр</translation>
    </message>
    <message>
        <source>The rate at which the source clip&apos;s frames are counted.</source>
        <translation>Частота, с которой отсчитываются кадры дубля.</translation>
    </message>
    <message>
        <source>The take&apos;s own</source>
        <translation>Как у дубля</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Родитель</translation>
    </message>
    <message>
        <source>The parent that this node moves with, or / for none. Changing the parent does not move the node.</source>
        <translation>Узел, с которым движется этот, или /, если такого нет. Смена родителя узел не сдвигает.</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Как есть</translation>
    </message>
    <message>
        <source>Adds the node at this position, in the model&apos;s units with Y up. A node that is already in the file stays where it is.</source>
        <translation>Добавляет узел здесь, в единицах модели, Y вверх. Узел, который есть в файле, остаётся на месте.</translation>
    </message>
    <message>
        <source>The file&apos;s own node</source>
        <translation>Узел из файла</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Опорная точка</translation>
    </message>
    <message>
        <source>The point that the node turns about, in the model&apos;s units with Y up. The node&apos;s meshes stay where they are.</source>
        <translation>Точка, вокруг которой вращается узел, в единицах модели, Y вверх. Меши остаются на месте.</translation>
    </message>
    <message>
        <source>Turn axes</source>
        <translation>Поворот осей</translation>
    </message>
    <message>
        <source>Turns the node&apos;s axes, in degrees about its own X, Y and Z. The node&apos;s meshes stay as they are.</source>
        <translation>Градусы вокруг собственных X, Y и Z. Меши не меняются.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Бокс</translation>
    </message>
    <message>
        <source>Gives a new node a box of this size, which a game measures and does not draw.</source>
        <translation>Даёт новому узлу бокс этого размера, который игра измеряет, но не рисует.</translation>
    </message>
    <message>
        <source>Gives the node a light of this colour.</source>
        <translation>Даёт узлу источник света этого цвета.</translation>
    </message>
    <message>
        <source>Light&apos;s radius</source>
        <translation>Радиус света</translation>
    </message>
    <message>
        <source>The radius of the light&apos;s glow, in the model&apos;s units.</source>
        <translation>Размер свечения в единицах модели.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Модели</translation>
    </message>
    <message>
        <source>Hidden part</source>
        <translation>Скрытая часть</translation>
    </message>
    <message>
        <source>Clip file</source>
        <translation>Файл клипов</translation>
    </message>
    <message>
        <source>Cut</source>
        <comment>of a clip</comment>
        <translation>Отрезок</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Канал</translation>
    </message>
    <message>
        <source>Constant below</source>
        <translation>Порог покоя</translation>
    </message>
    <message>
        <source>A node whose matrix changes by less than this is written as standing still.</source>
        <translation>Узел, матрица которого меняется меньше этого, записывается как неподвижный.</translation>
    </message>
    <message>
        <source>The image to use for the model&apos;s texture of this name.</source>
        <translation>Изображение для текстуры модели с этим именем.</translation>
    </message>
    <message>
        <source>it has no size, or plays a cache, so its pivot cannot change</source>
        <translation>у него нет размера или он воспроизводит кэш, поэтому опорную точку изменить нельзя</translation>
    </message>
    <message>
        <source>the model has no node named &quot;%1&quot;; choose another</source>
        <translation>в модели нет узла «%1»; выберите другой</translation>
    </message>
    <message>
        <source>&quot;%1&quot; hangs on it, or has no size; choose another</source>
        <translation>«%1» подвешен к нему или не имеет размера; выберите другой</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>the model has no node named &quot;%1&quot;; name another, or delete this</source>
        <translation>в модели нет узла «%1»; укажите другой или удалите эту запись</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the same node, or has no size; choose another</source>
        <translation>«%1» — тот же узел или не имеет размера; выберите другой</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is all in one piece; part it in its file</source>
        <translation>«%1» состоит из одного куска; разделите его в исходном файле</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than 1,000 loose pieces; part it in its file</source>
        <translation>в «%1» более 1000 отдельных кусков; разделите его в исходном файле</translation>
    </message>
    <message>
        <source>the texture &quot;%1&quot; is left out: %2</source>
        <translation>текстура «%1» пропущена: %2</translation>
    </message>
    <message>
        <source>A coordinate of the point that the camera looks at.</source>
        <translation>Точка, на которую она смотрит.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Курс</translation>
    </message>
    <message>
        <source>The camera&apos;s direction: 0 looks along +Z and 90 along +X.</source>
        <translation>0 — взгляд вдоль +Z, 90 — вдоль +X.</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Наклон</translation>
    </message>
    <message>
        <source>How steeply the camera looks down.</source>
        <translation>Насколько круто она смотрит вниз.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Расстояние</translation>
    </message>
    <message>
        <source>The distance from the camera to the point that it looks at.</source>
        <translation>От камеры до этой точки.</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Угол зрения</translation>
    </message>
    <message>
        <source>The camera&apos;s angle of view, from the top of the picture to the bottom.</source>
        <translation>От верха изображения до низа.</translation>
    </message>
    <message>
        <source>The time at which the camera reaches this key.</source>
        <translation>Когда камера находится здесь.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Склейка</translation>
    </message>
    <message>
        <source>The camera holds still at the previous key, then jumps to this key.</source>
        <translation>Камера стоит на предыдущем ключе и скачком переходит сюда.</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Камера</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>Камеры</translation>
    </message>
    <message>
        <source>Turn &quot;%1&quot; round</source>
        <translation>Развернуть «%1»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; stand apart, so shots will not leave where they seem to; put them on one spot</source>
        <translation>«%1» и «%2» стоят порознь, и выстрелы полетят не оттуда, откуда кажется; совместите их</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot;</source>
        <translation>Переместить «%1»</translation>
    </message>
    <message>
        <source>the game will lower &quot;%1&quot; for a target above; turn its axes by 180°</source>
        <translation>игра опустит «%1», когда цель выше; поверните его оси на 180°</translation>
    </message>
    <message>
        <source>&quot;%1&quot; faces back, and so will its shots; turn its axes by 180°</source>
        <translation>«%1» смотрит назад, туда же полетят выстрелы; поверните его оси на 180°</translation>
    </message>
    <message>
        <source>The model&apos;s clip, or channel, that the chain plays.</source>
        <translation>Клип (канал) модели, который она воспроизводит.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Фаза</translation>
    </message>
    <message>
        <source>Where in the clip the chain starts, from 0 to 1.</source>
        <translation>С какого места клипа она начинается, от 0 до 1.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Период</translation>
    </message>
    <message>
        <source>The time to play the whole clip. A negative period plays the clip backwards.</source>
        <translation>Время всего клипа. При отрицательном клип идёт назад.</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>мс</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>The graph node at which the chain begins.</source>
        <translation>Узел графа, из которого она выходит.</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>The graph node at which the chain ends. A chain that begins and ends at the same node is a loop.</source>
        <translation>Узел графа, в который она приходит. Если он тот же, это цикл.</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Разброс</translation>
    </message>
    <message>
        <source>Each time the chain starts, its period is lengthened by a random time less than this. In game timing, a chain with a deviation also starts at phase 0.</source>
        <translation>Каждый запуск дольше на случайное время меньше этого. В игровом тайминге она к тому же начинается с фазы 0.</translation>
    </message>
    <message>
        <source>Reverses</source>
        <translation>Реверс</translation>
    </message>
    <message>
        <source>While this chain plays, a requested chain with the same clip takes over at once, at the same phase.</source>
        <translation>Пока она идёт, запрошенная цепочка того же клипа сменяет её сразу, с той же фазы.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>The sound event that is triggered when the chain starts, and each time it loops.</source>
        <translation>Событие, которое звучит при её запуске и на каждом повторе.</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Цепочка</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>The node&apos;s horizontal position in the graph, increasing to the right.</source>
        <translation>Положение узла на графе, вправо.</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>The node&apos;s vertical position in the graph, increasing downwards.</source>
        <translation>Положение узла на графе, вниз.</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Запрос</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Такт</translation>
    </message>
    <message>
        <source>The preview makes the request just before this tick. A tick lasts 100 ms.</source>
        <translation>В предпросмотре запрос подаётся прямо перед этим тактом (по 100 мс).</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Whether the request asks for a route to a chain, asks for a route to a node, or sets a chain at once.</source>
        <translation>Запросить путь к цепочке или к узлу графа либо сразу включить цепочку.</translation>
    </message>
    <message>
        <source>Route to a chain</source>
        <translation>Путь к цепочке</translation>
    </message>
    <message>
        <source>Route to a node</source>
        <translation>Путь к узлу</translation>
    </message>
    <message>
        <source>Jump to a chain</source>
        <translation>Сразу к цепочке</translation>
    </message>
    <message>
        <source>Stop at</source>
        <translation>Стоп на</translation>
    </message>
    <message>
        <source>The phase at which the chain stops.</source>
        <translation>Фаза, на которой цепочка останавливается.</translation>
    </message>
    <message>
        <source>Its end</source>
        <translation>В конце</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>Model&apos;s node</source>
        <translation>Узел модели</translation>
    </message>
    <message>
        <source>The group animates the part of the model that contains this node.</source>
        <translation>Группа управляет частью модели, в которую входит этот узел.</translation>
    </message>
    <message>
        <source>The whole model</source>
        <translation>Вся модель</translation>
    </message>
    <message>
        <source>Phase to all</source>
        <translation>Фаза для всех</translation>
    </message>
    <message>
        <source>Model parts nested in this group&apos;s part also follow the group&apos;s phase, but not its clip.</source>
        <translation>Вложенные части тоже следуют её фазе, но не её клипу.</translation>
    </message>
    <message>
        <source>it has no name, so nothing can request it; give it one</source>
        <translation>у неё нет имени, поэтому её нельзя запросить; задайте имя</translation>
    </message>
    <message>
        <source>the id %1 is repeated in its group, and the earlier chain always plays in its place; rename one</source>
        <translation>идентификатор %1 повторяется в группе, и вместо этой цепочки всегда играет более ранняя; переименуйте одну из них</translation>
    </message>
    <message>
        <source>with period 0 it never ends, and blocks every request for ever; use 1 for the shortest</source>
        <translation>с периодом 0 она не кончается и навсегда блокирует все запросы; для самой короткой задайте 1</translation>
    </message>
    <message>
        <source>Use 1</source>
        <translation>Задать 1</translation>
    </message>
    <message>
        <source>the phase lies outside the clip; use one from 0 to 1</source>
        <translation>фаза лежит вне клипа; задайте её от 0 до 1</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Задать %1</translation>
    </message>
    <message>
        <source>it plays backwards from phase 0, and so ends at once; start it at phase 1</source>
        <translation>она идёт назад с фазы 0 и потому сразу кончается; начните её с фазы 1</translation>
    </message>
    <message>
        <source>a deviation starts it at phase 0, so that playing backwards it ends at once; remove the deviation</source>
        <translation>из-за разброса она начинается с фазы 0 и при обратном ходе сразу кончается; уберите разброс</translation>
    </message>
    <message>
        <source>the game requests %1, but it is unreachable after %2; add a way from the node %3 to %4</source>
        <translation>игра запрашивает цепочку %1, но после %2 она недостижима; добавьте путь из узла %3 в %4</translation>
    </message>
    <message>
        <source>the game needs the group %1 for this role or weapon, and would crash without it; add it</source>
        <translation>для этой роли или оружия игре нужна группа %1, без неё игра вылетит; добавьте её</translation>
    </message>
    <message>
        <source>the game requests %1 of this group, and goes on waiting for what it lacks; add it</source>
        <translation>игра запрашивает у этой группы %1 и будет ждать без конца; добавьте недостающее</translation>
    </message>
    <message>
        <source>the id %1 is repeated, and requests go to the earlier group; rename one</source>
        <translation>идентификатор %1 повторяется, и запросы идут в более раннюю группу; переименуйте одну из них</translation>
    </message>
    <message>
        <source>only the first group can do without a node, so this one moves nothing; name a node of the model</source>
        <translation>без узла может обойтись только первая группа, а эта ничего не двигает; укажите узел модели</translation>
    </message>
    <message>
        <source>the model has no node named &quot;%1&quot;, so the group is dropped; add the node, or choose another</source>
        <translation>в модели нет узла «%1», поэтому группа отбрасывается; добавьте узел или выберите другой</translation>
    </message>
    <message>
        <source>the clip &quot;%1&quot; is unknown to the model, so the one before it goes on playing; choose one that it has</source>
        <translation>в модели нет клипа «%1», поэтому продолжает играть предыдущий; выберите один из её клипов</translation>
    </message>
    <message>
        <source>The model whose clips the set&apos;s chains play.</source>
        <translation>Модель, клипы которой воспроизводят цепочки набора.</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Тайминг</translation>
    </message>
    <message>
        <source>Game timing uses the game&apos;s 100 ms ticks and its fixed names. Smooth timing uses true periods, leaves loops at once, cross-fades, and allows any names.</source>
        <translation>Игровые такты по 100 мс и игровые имена либо точные периоды, сразу прерываемые циклы, плавные переходы и любые имена.</translation>
    </message>
    <message>
        <source>The game&apos;s</source>
        <translation>Как в игре</translation>
    </message>
    <message>
        <source>Smooth</source>
        <comment>timing</comment>
        <translation>Плавный</translation>
    </message>
    <message>
        <source>Cross-fade</source>
        <translation>Переход</translation>
    </message>
    <message>
        <source>How long one chain takes to fade into the next, in smooth timing.</source>
        <translation>За какое время одна цепочка перетекает в следующую при сглаженном тайминге.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Роль</translation>
    </message>
    <message>
        <source>The kind of unit, which decides the game&apos;s rules for requesting chains in a scenario. The role is not exported.</source>
        <translation>Какие правила игры подают запросы в сценарии. Не экспортируется.</translation>
    </message>
    <message>
        <source>Mobile unit</source>
        <translation>Подвижный юнит</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Здание</translation>
    </message>
    <message>
        <source>Factory</source>
        <translation>Завод</translation>
    </message>
    <message>
        <source>Core or transmitter</source>
        <translation>Ядро или передатчик</translation>
    </message>
    <message>
        <source>Frame</source>
        <comment>Perimeter&apos;s base</comment>
        <translation>Фрейм</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Портал</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Оружие</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Стадии</translation>
    </message>
    <message>
        <source>How many of the chains BUILD1 to BUILD8 play while the unit is being built; -1 for none.</source>
        <translation>Сколько стадий от BUILD1 до BUILD8 проходит при постройке; -1 — ни одной.</translation>
    </message>
    <message>
        <source>Is an upgrade</source>
        <translation>Улучшение</translation>
    </message>
    <message>
        <source>No build stages are requested while the unit is being built.</source>
        <translation>При постройке стадии не запрашиваются.</translation>
    </message>
    <message>
        <source>Plays cut off</source>
        <translation>Играет вне сети</translation>
    </message>
    <message>
        <source>The unit&apos;s chains keep playing while it is disconnected.</source>
        <translation>Анимация продолжается, даже когда здание отключено.</translation>
    </message>
    <message>
        <source>FIRE group</source>
        <translation>Группа FIRE</translation>
    </message>
    <message>
        <source>A shot waits for the chain FIRE in the group FIRE.</source>
        <translation>Выстрел ждёт цепочку FIRE в группе FIRE.</translation>
    </message>
    <message>
        <source>FIRE in root</source>
        <translation>FIRE в корне</translation>
    </message>
    <message>
        <source>A shot waits for the chain FIRE in the first group.</source>
        <translation>Выстрел ждёт цепочку FIRE в первой группе.</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>По кругу</translation>
    </message>
    <message>
        <source>The chain FIRE keeps playing for as long as the weapon fires.</source>
        <translation>FIRE повторяется, пока идёт стрельба.</translation>
    </message>
    <message>
        <source>Shows reload</source>
        <translation>С перезарядкой</translation>
    </message>
    <message>
        <source>If FIRE in root is on, the chain PRODUCTION plays while the weapon reloads.</source>
        <translation>Если FIRE в корне, при перезарядке играет PRODUCTION.</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Ждёт</translation>
    </message>
    <message>
        <source>The weapon fires only after the first (root) group has played the chain SWITCHED_ON.</source>
        <translation>Стреляет только после того, как корень проиграет SWITCHED_ON.</translation>
    </message>
    <message>
        <source>As in the entry</source>
        <translation>Как в записи</translation>
    </message>
    <message>
        <source>Sets the weapon&apos;s flag %1 in the game.</source>
        <translation>Флаг оружия %1.</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Наводка</translation>
    </message>
    <message>
        <source>Needs charge</source>
        <translation>Нужен заряд</translation>
    </message>
    <message>
        <source>Forgets target</source>
        <translation>Забывает цель</translation>
    </message>
    <message>
        <source>Holds its fire</source>
        <translation>Сам не стреляет</translation>
    </message>
    <message>
        <source>Ignores fields</source>
        <translation>Сквозь поля</translation>
    </message>
    <message>
        <source>Unloads if off</source>
        <translation>Откл. разряжает</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Башня</translation>
    </message>
    <message>
        <source>The model&apos;s node that turns left and right to aim, such as group bashnia.</source>
        <translation>Узел модели, который поворачивается, например group bashnia.</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Ствол</translation>
    </message>
    <message>
        <source>The model&apos;s node that tilts up and down to aim, such as group dulo.</source>
        <translation>Узел модели, который наклоняется, например group dulo.</translation>
    </message>
    <message>
        <source>Logic turret</source>
        <translation>Логич. башня</translation>
    </message>
    <message>
        <source>The logic model&apos;s node that turns left and right to aim. Leave the word logic out of the name.</source>
        <translation>Узел логической модели, который поворачивается, без слова logic.</translation>
    </message>
    <message>
        <source>Logic barrel</source>
        <translation>Логич. ствол</translation>
    </message>
    <message>
        <source>The logic model&apos;s node that tilts up and down to aim. Leave the word logic out of the name.</source>
        <translation>Узел логической модели, который наклоняется, без слова logic.</translation>
    </message>
    <message>
        <source>Shots from</source>
        <translation>Выстрелы из</translation>
    </message>
    <message>
        <source>The logic model&apos;s node along whose forward axis shots leave. Leave the word logic out of the name.</source>
        <translation>Узел логической модели, вдоль которого летят выстрелы, без слова logic.</translation>
    </message>
    <message>
        <source>The point that the preview aims at; drag it in the Model dock. It is not exported.</source>
        <translation>Цель в предпросмотре; перетащите её на панели «Модель». Не экспортируется.</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Впереди</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>В игре</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Библиотека</translation>
    </message>
    <message>
        <source>The library file that the chain set is written into.</source>
        <translation>Файл, в который записывается набор.</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>The library entry that the chain set is written as, such as SOLDIER or FRAME@EXODUS0.</source>
        <translation>Юнит, в качестве которого записывается набор, например SOLDIER или FRAME@EXODUS0.</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>По имени</translation>
    </message>
    <message>
        <source>Copy of</source>
        <translation>Копия из</translation>
    </message>
    <message>
        <source>The library entry from which this unit takes its other fields, such as price and armour.</source>
        <translation>Запись библиотеки, из которой берутся остальные поля, например цена и броня.</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>Своя</translation>
    </message>
    <message>
        <source>Model&apos;s path</source>
        <translation>Путь модели</translation>
    </message>
    <message>
        <source>The path of the unit&apos;s model, relative to the game&apos;s folder.</source>
        <translation>Где игра ищет модель, считая от папки игры.</translation>
    </message>
    <message>
        <source>Logic&apos;s path</source>
        <translation>Путь логики</translation>
    </message>
    <message>
        <source>The path of the unit&apos;s logic model, relative to the game&apos;s folder.</source>
        <translation>То же для логической модели.</translation>
    </message>
    <message>
        <source>Bound radius</source>
        <translation>Радиус границ</translation>
    </message>
    <message>
        <source>Unless this is 0, the game scales the model so that its logic bound has this radius.</source>
        <translation>Если не 0, игра масштабирует модель так, чтобы её logic bound имел этот радиус.</translation>
    </message>
    <message>
        <source>Bound scale</source>
        <translation>Масштаб границ</translation>
    </message>
    <message>
        <source>If Bound radius is 0, the game scales the model by this factor.</source>
        <translation>Если радиус равен 0, игра масштабирует модель с этим множителем.</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Библиотеки</translation>
    </message>
    <message>
        <source>Game file</source>
        <translation>Файл игры</translation>
    </message>
    <message>
        <source>The path of the library&apos;s file in the game, for Write Back.</source>
        <translation>Где файл лежит в игре, для команды «Записать обратно».</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Оригинал</translation>
    </message>
    <message>
        <source>A copy of the library&apos;s original file. An export applies the changes to this copy.</source>
        <translation>Копия этого файла, в которую экспорт вносит изменения.</translation>
    </message>
    <message>
        <source>Written back</source>
        <translation>Записано в игру</translation>
    </message>
    <message>
        <source>The entries that Write Back has changed. An exported mod still includes them.</source>
        <translation>Записи, изменённые командой «Записать обратно». Они по-прежнему входят в мод.</translation>
    </message>
    <message>
        <source>Situation</source>
        <translation>Ситуация</translation>
    </message>
    <message>
        <source>The situation applies in the preview from this tick on. A tick lasts 100 ms.</source>
        <translation>Действует в предпросмотре начиная с этого такта (по 100 мс).</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Движется</translation>
    </message>
    <message>
        <source>The unit is moving. For a Frame, this means that it is in the air.</source>
        <translation>Юнит в пути. Фрейм — в воздухе.</translation>
    </message>
    <message>
        <source>Firing</source>
        <translation>Стреляет</translation>
    </message>
    <message>
        <source>The unit has a target, and shoots again a second after each shot.</source>
        <translation>У юнита есть цель, и через секунду после каждого выстрела он стреляет снова.</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>Заряжается</translation>
    </message>
    <message>
        <source>A weapon is reloading. A core fills in five seconds while this is on, and drains while it is off.</source>
        <translation>Оружие перезаряжается. Ядро заполняется за пять секунд, а иначе разряжается.</translation>
    </message>
    <message>
        <source>Producing</source>
        <translation>Производит</translation>
    </message>
    <message>
        <source>A factory or a Frame lets out a unit every four seconds.</source>
        <translation>Завод или Фрейм выпускает юнит каждые четыре секунды.</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Подключён</translation>
    </message>
    <message>
        <source>The unit has power. For a portal, this means that a Frame is at the portal.</source>
        <translation>Энергия подаётся. У портала стоит Фрейм.</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>How much of a building has been built, from 0 to 1.</source>
        <translation>Построенная доля здания.</translation>
    </message>
    <message>
        <source>Chain set</source>
        <translation>Набор цепочек</translation>
    </message>
    <message>
        <source>Chain sets</source>
        <translation>Наборы цепочек</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no finite value</source>
        <translation>«%1» не имеет конечного значения</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a number nor a sum such as 3*(1.5+2)</source>
        <translation>«%1» — не число и не выражение вида 3*(1.5+2)</translation>
    </message>
    <message>
        <source>the file is damaged; restore it from a copy, or reset the field</source>
        <translation>файл повреждён; восстановите его из копии или сбросьте поле</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither true nor false</source>
        <translation>«%1» — не true и не false</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3</source>
        <translation>%1 — не целое число от %2 до %3</translation>
    </message>
    <message>
        <source>%1 is out of range; use a number from %2 to %3</source>
        <translation>%1 вне диапазона; укажите число от %2 до %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not three numbers; write them as 0 0 1</source>
        <translation>«%1» — не три числа; запишите их в виде 0 0 1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown; use one of %2</source>
        <translation>значение «%1» неизвестно; укажите одно из: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour; write it as #rrggbb</source>
        <translation>«%1» — не цвет; запишите его в виде #rrggbb</translation>
    </message>
    <message>
        <source>the text holds a control character; remove it</source>
        <translation>в тексте есть управляющий символ; удалите его</translation>
    </message>
    <message>
        <source>cannot write the file (%1); choose another place or free this one</source>
        <translation>не удаётся записать файл (%1); выберите другое место или освободите это</translation>
    </message>
    <message>
        <source>the file does not exist; check its path</source>
        <translation>файл не существует; проверьте путь</translation>
    </message>
    <message>
        <source>this is not a file; check its path</source>
        <translation>это не файл; проверьте путь</translation>
    </message>
    <message>
        <source>the file cannot be read; check its permissions</source>
        <translation>не удаётся прочитать файл; проверьте права доступа</translation>
    </message>
    <message>
        <source>the file is empty; save or copy it again</source>
        <translation>файл пуст; сохраните или скопируйте его заново</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>размер файла превышает предел в %1 МиБ</translation>
    </message>
    <message>
        <source>the file cannot be read (%1)</source>
        <translation>не удаётся прочитать файл (%1)</translation>
    </message>
    <message>
        <source>the project itself needs this file; choose another name</source>
        <translation>этот файл нужен самому проекту; выберите другое имя</translation>
    </message>
    <message>
        <source>this is not a file, so it cannot be written; choose another name</source>
        <translation>это не файл, запись невозможна; выберите другое имя</translation>
    </message>
    <message>
        <source>the image is larger than the limit of %1 pixels on a side</source>
        <translation>изображение превышает предел в %1 пикс. по стороне</translation>
    </message>
    <message>
        <source>the image cannot be read (%1); save it again as PNG or JPEG</source>
        <translation>не удаётся прочитать изображение (%1); пересохраните его в PNG или JPEG</translation>
    </message>
    <message>
        <source>it is cut short, or in an unknown format</source>
        <translation>файл обрезан или его формат неизвестен</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>файл повреждён</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>файл обрезан</translation>
    </message>
    <message>
        <source>its compression is none of DXT1, DXT3 and DXT5</source>
        <translation>сжатие — не DXT1, DXT3 или DXT5</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean %2 or %3; write one of those</source>
        <translation>«%1» может означать %2 или %3; укажите одно из двух</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>«%1» — не число</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>What the signal changes.</source>
        <translation>Что меняет сигнал.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Перемещение</translation>
    </message>
    <message>
        <source>Model animation</source>
        <translation>Анимация модели</translation>
    </message>
    <message>
        <source>RGB material</source>
        <translation>RGB-материал</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Видимость</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Дисплей</translation>
    </message>
    <message>
        <source>Other, kept as it is</source>
        <translation>Другой, без изменений</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Сигнал</translation>
    </message>
    <message>
        <source>The number of the signal that the curve follows.</source>
        <translation>Номер сигнала, за которым следует кривая.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duration</translation>
    </message>
    <message>
        <source>How fast the curve catches up with its signal. This is a rate: higher is quicker.</source>
        <translation>Как быстро кривая догоняет сигнал. Чем больше, тем быстрее.</translation>
    </message>
    <message>
        <source>Legacy 0, Current 1</source>
        <translation>Legacy 0, Current 1</translation>
    </message>
    <message>
        <source>In the Legacy engine, how slowly a model animation catches up with its signal.</source>
        <translation>В Legacy — насколько медленно анимация модели догоняет сигнал.</translation>
    </message>
    <message>
        <source>The clip&apos;s length</source>
        <translation>Длина клипа</translation>
    </message>
    <message>
        <source>The axis to turn about or slide along: three numbers, in the node&apos;s own coordinates.</source>
        <translation>Три числа в системе координат узла.</translation>
    </message>
    <message>
        <source>0 0 1 to turn, 0 0 0 to slide</source>
        <translation>0 0 1 — поворот, 0 0 0 — сдвиг</translation>
    </message>
    <message>
        <source>Infinity</source>
        <translation>Без конца</translation>
    </message>
    <message>
        <source>The node keeps turning past the curve&apos;s first and last points, as a wheel does.</source>
        <translation>Продолжает вращаться за первой и последней точками, как колесо.</translation>
    </message>
    <message>
        <source>Fixed signal</source>
        <translation>Пост. сигнал</translation>
    </message>
    <message>
        <source>A constant value that the curve uses in place of its signal.</source>
        <translation>Константа вместо сигнала.</translation>
    </message>
    <message>
        <source>The colour of a light or, in the Current engine, a tint on the material.</source>
        <translation>Цвет источника света, а в Current — также оттенок материала.</translation>
    </message>
    <message>
        <source>Emission</source>
        <translation>Свечение</translation>
    </message>
    <message>
        <source>The colour that the material glows with at a signal of 1.</source>
        <translation>Цвет свечения при сигнале 1.</translation>
    </message>
    <message>
        <source>Legacy black, Current its own</source>
        <translation>Legacy — чёрный, Current — свой</translation>
    </message>
    <message>
        <source>Signal %1</source>
        <translation>Сигнал %1</translation>
    </message>
    <message>
        <source>In the Current engine, the number of an extra signal that has its own colour.</source>
        <translation>В Current — дополнительный сигнал со своим цветом.</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Цвет %1</translation>
    </message>
    <message>
        <source>The colour that the matching extra signal adds to the glow or the light.</source>
        <translation>Что этот сигнал добавляет к свечению или свету.</translation>
    </message>
    <message>
        <source>Paints colour</source>
        <translation>Рисует цвет</translation>
    </message>
    <message>
        <source>The display&apos;s module paints the base texture.</source>
        <translation>Модуль дисплея рисует базовую текстуру.</translation>
    </message>
    <message>
        <source>Paints glow</source>
        <translation>Рисует свечение</translation>
    </message>
    <message>
        <source>The display&apos;s module paints the emissive texture.</source>
        <translation>Модуль дисплея рисует текстуру свечения.</translation>
    </message>
    <message>
        <source>The light&apos;s own</source>
        <translation>Как у источника</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Яркость</translation>
    </message>
    <message>
        <source>The light&apos;s intensity when the curve&apos;s value is 1.</source>
        <translation>При значении 1.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>The radius of a spotlight or a point light.</source>
        <translation>Для прожектора или точечного источника.</translation>
    </message>
    <message>
        <source>Inner angle</source>
        <translation>Внутр. угол</translation>
    </message>
    <message>
        <source>The angle within which a spotlight is at full brightness.</source>
        <translation>Угол полной яркости прожектора.</translation>
    </message>
    <message>
        <source>Outer angle</source>
        <translation>Внешний угол</translation>
    </message>
    <message>
        <source>The angle at which a spotlight&apos;s light ends.</source>
        <translation>Где кончается свет прожектора.</translation>
    </message>
    <message>
        <source>Swings a spotlight from the node&apos;s −Z towards its +X.</source>
        <translation>Поворачивает прожектор от оси −Z узла к его +X.</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Наклон</translation>
    </message>
    <message>
        <source>Raises a spotlight towards the node&apos;s +Y.</source>
        <translation>Поднимает прожектор к оси +Y узла.</translation>
    </message>
    <message>
        <source>A copy of the file that the curve was imported from. An export applies the changes to this copy.</source>
        <translation>Копия импортированного файла, в которую экспорт вносит изменения.</translation>
    </message>
    <message>
        <source>KeyPoint</source>
        <translation>Ключевая точка</translation>
    </message>
    <message>
        <source>Param</source>
        <translation>Param</translation>
    </message>
    <message>
        <source>The signal&apos;s value at this point of the curve.</source>
        <translation>Значение сигнала.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>The curve&apos;s output at this point: degrees, distance or brightness.</source>
        <translation>Градусы, расстояние или яркость в этой точке.</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Исх. №</translation>
    </message>
    <message>
        <source>The point&apos;s number in the curve&apos;s original file, counted from 0.</source>
        <translation>Её номер в исходном файле кривой, считая с 0.</translation>
    </message>
    <message>
        <source>It is new</source>
        <translation>Новая</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Кривая</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Сдвиг</translation>
    </message>
    <message>
        <source>The model&apos;s offset within the vehicle: to the right, ahead and up.</source>
        <translation>Где стоит модель: вправо, вперёд и вверх.</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>ПЕ</translation>
    </message>
    <message>
        <source>Name in game</source>
        <translation>Имя в игре</translation>
    </message>
    <message>
        <source>The name of the vehicle&apos;s config in the game. A name that differs from that of the Config file makes a clone of the vehicle.</source>
        <translation>Имя конфига ПЕ. Если оно не такое, как в поле «Конфиг», создаётся клон.</translation>
    </message>
    <message>
        <source>The set&apos;s</source>
        <translation>Как у набора</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>Конфиг</translation>
    </message>
    <message>
        <source>The vehicle config in cfg/vehicles from which an add-on takes its initial masses, brakes and module.</source>
        <translation>ПЕ из cfg/vehicles, чьи массы, тормоза и модуль дополнение берёт за основу.</translation>
    </message>
    <message>
        <source>A plain one</source>
        <translation>Простой</translation>
    </message>
    <message>
        <source>Driver&apos;s eye</source>
        <translation>Глаз машиниста</translation>
    </message>
    <message>
        <source>The position of the driver&apos;s eye: to the right, ahead and up.</source>
        <translation>Вправо, вперёд и вверх.</translation>
    </message>
    <message>
        <source>Driver faces</source>
        <translation>Курс взгляда</translation>
    </message>
    <message>
        <source>The direction in which the driver faces: 0 is ahead, and 180 is back.</source>
        <translation>0 — вперёд, 180 — назад.</translation>
    </message>
    <message>
        <source>Wheel diameter</source>
        <translation>Диаметр колеса</translation>
    </message>
    <message>
        <source>The diameter of the wheels, measured at the tread.</source>
        <translation>По кругу катания.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>The vehicle&apos;s speed in the preview, for the signals that are driven by a wheel.</source>
        <translation>С ней предпросмотр крутит сигналы, которые задаёт колесо.</translation>
    </message>
    <message>
        <source>km/h</source>
        <translation>км/ч</translation>
    </message>
    <message>
        <source>Further model</source>
        <translation>Доп. модель</translation>
    </message>
    <message>
        <source>Another model of the vehicle, such as its cab.</source>
        <translation>Ещё одна модель ПЕ, например кабина.</translation>
    </message>
    <message>
        <source>Curve set</source>
        <translation>Набор кривых</translation>
    </message>
    <message>
        <source>Curve sets</source>
        <translation>Наборы кривых</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Движок</translation>
    </message>
    <message>
        <source>The game engine whose rules are used to play the set&apos;s curves.</source>
        <translation>По чьим правилам воспроизводятся кривые.</translation>
    </message>
    <message>
        <source>Legacy</source>
        <translation>Legacy</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Current</translation>
    </message>
    <message>
        <source>The model to animate. Each curve moves the nodes that have the curve&apos;s name.</source>
        <translation>Каждая кривая двигает одноимённые узлы этой модели.</translation>
    </message>
    <message>
        <source>Game folder</source>
        <translation>Папка игры</translation>
    </message>
    <message>
        <source>The game&apos;s folder that holds the set&apos;s files, for Write Back.</source>
        <translation>Где файлы набора лежат в игре, для команды «Записать обратно».</translation>
    </message>
    <message>
        <source>The game&apos;s frame rate, which affects how curves follow their signals.</source>
        <translation>Частота кадров игры: от неё зависит следование за сигналом.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>How long the set&apos;s preview plays.</source>
        <translation>Сколько длится предпросмотр.</translation>
    </message>
    <message>
        <source>the time goes backwards here; sort the rows by the first column</source>
        <translation>здесь время идёт назад; отсортируйте строки по первому столбцу</translation>
    </message>
    <message>
        <source>the recording has no column headed &quot;%1&quot;; use one of: %2</source>
        <translation>в записи нет столбца «%1»; возьмите один из: %2</translation>
    </message>
    <message>
        <source>the file has no rows of seconds and a value; part them by commas, semicolons or tabs</source>
        <translation>в файле нет строк с секундами и значением; разделяйте их запятыми, точками с запятой или табуляцией</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Номер</translation>
    </message>
    <message>
        <source>The number by which curves refer to this signal.</source>
        <translation>По нему на сигнал ссылаются кривые.</translation>
    </message>
    <message>
        <source>Driven by</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>What sets the signal&apos;s value in the preview.</source>
        <translation>Что задаёт сигнал в предпросмотре.</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Ползунок</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Рост</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Синус</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Скачок</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>The value that the signal&apos;s slider is set to.</source>
        <translation>Положение ползунка.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>От</translation>
    </message>
    <message>
        <source>The signal&apos;s value until the start time.</source>
        <translation>Значение до начала.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>До</translation>
    </message>
    <message>
        <source>The value that the signal changes to.</source>
        <translation>Значение, к которому идёт сигнал.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>The time at which the signal begins to change.</source>
        <translation>Когда сигнал начинает меняться.</translation>
    </message>
    <message>
        <source>The length of the ramp, or of one wave.</source>
        <translation>Длительность линейного изменения или одной волны.</translation>
    </message>
    <message>
        <source>A CSV table whose first column is seconds.</source>
        <translation>Таблица CSV с секундами в первом столбце.</translation>
    </message>
    <message>
        <source>No file</source>
        <translation>Нет файла</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Столбец</translation>
    </message>
    <message>
        <source>The heading of the column to play.</source>
        <translation>Заголовок воспроизводимого столбца.</translation>
    </message>
    <message>
        <source>By its name, or the second</source>
        <translation>По имени или второй</translation>
    </message>
    <message>
        <source>an earlier signal has this number, so this one is ignored; change it, or delete one</source>
        <translation>этот номер уже занят другим сигналом, поэтому этот игнорируется; смените номер или удалите один из них</translation>
    </message>
    <message>
        <source>a name needs some text, on one line</source>
        <translation>имя должно быть непустым, в одну строку</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is taken; choose another</source>
        <translation>имя «%1» занято; выберите другое</translation>
    </message>
    <message>
        <source>there is no example named &quot;%1&quot;; use one of: %2</source>
        <translation>нет примера с именем «%1»; укажите один из: %2</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Параметр</translation>
    </message>
    <message>
        <source>The value of the export format&apos;s option that has this name.</source>
        <translation>Значение одноимённого параметра формата.</translation>
    </message>
    <message>
        <source>The default</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>Export preset</source>
        <translation>Пресет экспорта</translation>
    </message>
    <message>
        <source>Export presets</source>
        <translation>Пресеты экспорта</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>The format in which the battle is exported, by the name that --format takes.</source>
        <translation>Формат для записи боя, как он назван в --format.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>The file or the folder that is written.</source>
        <translation>Записываемый файл или папка.</translation>
    </message>
    <message>
        <source>Asked for</source>
        <translation>Спрашивать</translation>
    </message>
    <message>
        <source>The first frame to export. It becomes time 0 in the export.</source>
        <translation>Он станет моментом 0.</translation>
    </message>
    <message>
        <source>The last frame to export, inclusive.</source>
        <translation>Включительно.</translation>
    </message>
    <message>
        <source>The battle&apos;s</source>
        <translation>Как у боя</translation>
    </message>
    <message>
        <source>Only the team</source>
        <translation>Только сторона</translation>
    </message>
    <message>
        <source>Exports only the chosen team or army, and leaves the others out.</source>
        <translation>Остальные пропускаются.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Only the army</source>
        <translation>Только армия</translation>
    </message>
    <message>
        <source>the attribute is unknown here; it is kept in the file, and ignored</source>
        <translation>атрибут здесь неизвестен; он остаётся в файле, но не учитывается</translation>
    </message>
    <message>
        <source>Use &quot;%1&quot;</source>
        <translation>Взять «%1»</translation>
    </message>
    <message>
        <source>there is no %1 named &quot;%2&quot;; add it, or choose another</source>
        <translation>нет записи %1 с именем «%2»; добавьте её или выберите другую</translation>
    </message>
    <message>
        <source>it has no name; give it one</source>
        <translation>нет имени; задайте его</translation>
    </message>
    <message>
        <source>an earlier %1 is also named &quot;%2&quot;; rename one of them</source>
        <translation>выше уже есть запись %1 с именем «%2»; переименуйте одну из них</translation>
    </message>
    <message>
        <source>the element &lt;%1&gt; is unknown here; it is kept in the file, and ignored</source>
        <translation>элемент &lt;%1&gt; здесь неизвестен; он остаётся в файле, но не учитывается</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Бой</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>The battle&apos;s random seed. Another seed gives the same armies different luck.</source>
        <translation>С другим зерном те же армии сразятся с иной удачей.</translation>
    </message>
    <message>
        <source>The number of simulation steps in each second of the battle.</source>
        <translation>Число шагов боя в секунду.</translation>
    </message>
    <message>
        <source>The battle&apos;s last frame. Frame 0 is the layout.</source>
        <translation>Последний кадр боя. Кадр 0 — расстановка.</translation>
    </message>
    <message>
        <source>Friendly fire</source>
        <translation>Огонь по своим</translation>
    </message>
    <message>
        <source>When off, shots pass through the shooter&apos;s team.</source>
        <translation>Если выключено, выстрелы проходят сквозь своих.</translation>
    </message>
    <message>
        <source>this is not a Sandtable project: it starts with &lt;%1&gt;</source>
        <translation>это не проект Sandtable: он начинается с &lt;%1&gt;</translation>
    </message>
    <message>
        <source>the project has format version %1, which is newer than this program&apos;s %2; upgrade Sandtable</source>
        <translation>версия формата проекта (%1) новее, чем у программы (%2); обновите Sandtable</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a format version; write version=&quot;1&quot;</source>
        <translation>«%1» — не версия формата; напишите version=&quot;1&quot;</translation>
    </message>
    <message>
        <source>elements nest deeper than the limit of %1 levels</source>
        <translation>вложенность элементов превышает предел (%1)</translation>
    </message>
    <message>
        <source>the path &quot;%1&quot; is unknown: in place of &quot;%2&quot; use one of %3</source>
        <translation>путь «%1» неизвестен: вместо «%2» укажите одно из: %3</translation>
    </message>
    <message>
        <source>the path &quot;%1&quot; is unknown: there is no %2 named &quot;%3&quot;</source>
        <translation>путь «%1» неизвестен: нет записи %2 с именем «%3»</translation>
    </message>
    <message>
        <source>the encoding %1 is unknown; save the file as UTF-8</source>
        <translation>кодировка %1 неизвестна; сохраните файл в UTF-8</translation>
    </message>
    <message>
        <source>the text is not valid %1; save the file as UTF-8</source>
        <translation>текст не соответствует кодировке %1; сохраните файл в UTF-8</translation>
    </message>
    <message>
        <source>the file is not well-formed XML (%1); mend it in a text editor</source>
        <translation>в файле некорректный XML (%1); исправьте его в текстовом редакторе</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Ландшафт</translation>
    </message>
    <message>
        <source>Poses a second</source>
        <translation>Поз в секунду</translation>
    </message>
    <message>
        <source>How finely each clip is baked.</source>
        <translation>Насколько подробно запекается каждый клип.</translation>
    </message>
    <message>
        <source>this format can take a placement or a team alone, but not a %1</source>
        <translation>в этот формат можно отдельно вывести расстановку или сторону, но не %1</translation>
    </message>
    <message>
        <source>%1 cannot be started (%2); check the installation</source>
        <translation>не удаётся запустить %1 (%2); проверьте установку</translation>
    </message>
    <message>
        <source>the file does not exist, so it was not collected</source>
        <translation>файла нет, поэтому он не собран</translation>
    </message>
    <message>
        <source>the model names %1 by its full path, and still uses it from there</source>
        <translation>модель ссылается на %1 по полному пути и по-прежнему берёт его оттуда</translation>
    </message>
    <message>
        <source>this format holds one model; choose it, as with --only model/NAME</source>
        <translation>этот формат вмещает одну модель; выберите её, например: --only model/NAME</translation>
    </message>
    <message>
        <source>the export was cancelled</source>
        <translation>экспорт отменён</translation>
    </message>
    <message>
        <source>the size cannot be estimated without a temporary folder (%1)</source>
        <translation>без временной папки размер не оценить (%1)</translation>
    </message>
    <message>
        <source>no plugin writes a battle as &quot;%1&quot;; choose another format</source>
        <translation>нет плагина для записи боя в «%1»; выберите другой формат</translation>
    </message>
    <message>
        <source>the battle ends at frame %1; choose frames up to that</source>
        <translation>бой кончается на кадре %1; выберите кадры не дальше него</translation>
    </message>
    <message>
        <source>the first frame lies after the last; change one of them</source>
        <translation>первый кадр идёт после последнего; измените один из них</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longer in the project; choose another</source>
        <translation>«%1» больше нет в проекте; выберите другое</translation>
    </message>
    <message>
        <source>For %L1 units, these suit better: %2.</source>
        <translation>Для такого числа юнитов (%L1) лучше подходят: %2.</translation>
    </message>
    <message>
        <source>it is no format plugin for this version</source>
        <translation>это не плагин формата для этой версии</translation>
    </message>
    <message>
        <source>the plugin cannot be loaded (%1); rebuild or remove it</source>
        <translation>не удаётся загрузить плагин (%1); пересоберите или удалите его</translation>
    </message>
    <message>
        <source>no plugin writes such a model; check the installation</source>
        <translation>нет плагина для записи такой модели; проверьте установку</translation>
    </message>
    <message>
        <source>the folder holds nothing that is imported as a whole; choose one of its files</source>
        <translation>в папке нет ничего, что импортируется целиком; выберите один из её файлов</translation>
    </message>
    <message>
        <source>the file is in no format that can be imported; convert it to one of: %1</source>
        <translation>формат файла не импортируется; преобразуйте его в один из: %1</translation>
    </message>
    <message>
        <source>the file is not a model; choose another</source>
        <translation>этот файл — не модель; выберите другой</translation>
    </message>
    <message>
        <source>the file has just changed on disk; look at the difference again</source>
        <translation>файл на диске только что изменился; просмотрите различия снова</translation>
    </message>
    <message>
        <source>the archive is damaged (%1); have the game&apos;s launcher check its files</source>
        <translation>архив повреждён (%1); проверьте файлы игры в её лаунчере</translation>
    </message>
    <message>
        <source>a file in it is larger than the limit of %1 MiB</source>
        <translation>файл в нём превышает предел в %1 МиБ</translation>
    </message>
    <message>
        <source>the listing was cancelled</source>
        <translation>чтение списка отменено</translation>
    </message>
    <message>
        <source>files whose names lead out of the archive&apos;s folder are left out</source>
        <translation>файлы, чьи имена ведут за пределы папки архива, пропущены</translation>
    </message>
    <message>
        <source>this is not the folder of %1; choose the one that holds %2</source>
        <translation>это не папка игры %1; выберите ту, где лежит %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 в %2</translation>
    </message>
    <message>
        <source>the name %1 clashes with %2, and the game ignores one of the two; rename yours</source>
        <translation>имя %1 конфликтует с %2, и одно из двух игра пропустит; смените своё</translation>
    </message>
    <message>
        <source>%1 takes the place of the game&apos;s own %2</source>
        <translation>%1 заменяет файл игры %2</translation>
    </message>
    <message>
        <source>the file would lie outside the game&apos;s folder; rename its record</source>
        <translation>файл оказался бы вне папки игры; переименуйте его запись</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a folder&apos;s name; choose another</source>
        <translation>«%1» не может быть именем папки; выберите другое</translation>
    </message>
    <message>
        <source>nothing has been installed or written back here, so there is nothing to revert</source>
        <translation>сюда ничего не устанавливалось и не записывалось, откатывать нечего</translation>
    </message>
    <message>
        <source>the record of the install is damaged; the files that it replaced lie beside it, numbered in its order</source>
        <translation>журнал установки повреждён; заменённые файлы лежат рядом с ним, пронумерованные в его порядке</translation>
    </message>
    <message>
        <source>By the rules again</source>
        <translation>Снова по правилам</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Сдвиг %1</translation>
    </message>
    <message>
        <source>Moves the army or soldier this far along %1, at once.</source>
        <translation>Мгновенный сдвиг на это расстояние вдоль %1.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Сторона</translation>
    </message>
    <message>
        <source>The team that the army or soldier switches to.</source>
        <translation>На чью сторону перейти.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Keeps the army or soldier in this state. Dead is final.</source>
        <translation>Удерживает в этом состоянии. Смерть необратима.</translation>
    </message>
    <message>
        <source>The direction in which the army or soldier faces, and marches until an enemy is in sight.</source>
        <translation>Куда смотреть и идти, пока не покажется враг.</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Защищено</translation>
    </message>
    <message>
        <source>The army or soldier takes no damage from hits.</source>
        <translation>Попадания не наносят урона.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Скрыто</translation>
    </message>
    <message>
        <source>Leaves the army or soldier out of pictures and exports. Hidden units still fight.</source>
        <translation>Убирает из изображений и экспорта, но не из боя.</translation>
    </message>
    <message>
        <source>When the changes start.</source>
        <translation>Когда изменения вступают в силу.</translation>
    </message>
    <message>
        <source>Soldier</source>
        <translation>Боец</translation>
    </message>
    <message>
        <source>The soldier that the key applies to, by number within the army, counted from 0.</source>
        <translation>Его номер в армии, начиная с 0.</translation>
    </message>
    <message>
        <source>The whole army</source>
        <translation>Вся армия</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Изменения</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Без изменений</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Сдвинуто</translation>
    </message>
    <message>
        <source>Not %1</source>
        <translation>Не %1</translation>
    </message>
    <message>
        <source>%2, no. %1</source>
        <translation>%2, № %1</translation>
    </message>
    <message>
        <source>only %1 of its %2 units fit, clear of each other and on ground that they may stand on; enlarge or move it, or lower the count</source>
        <translation>без наложений и на доступной земле помещается юнитов: %1 из %2; увеличьте или сдвиньте армию либо уменьшите численность</translation>
    </message>
    <message>
        <source>it lies off the terrain, which reaches %1 m from the origin, so it has no units; move it, or enlarge the terrain</source>
        <translation>армия вне ландшафта, который тянется на %1 м от начала координат, поэтому в ней нет юнитов; сдвиньте её или увеличьте ландшафт</translation>
    </message>
    <message>
        <source>a size of 0 leaves its units no room; enlarge it</source>
        <translation>при размере 0 юнитам нет места; увеличьте его</translation>
    </message>
    <message>
        <source>What the army does.</source>
        <translation>Что делает армия.</translation>
    </message>
    <message>
        <source>At losses</source>
        <translation>При потерях</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Сразу</translation>
    </message>
    <message>
        <source>Which way an advance marches, or a rout flees.</source>
        <translation>Направление наступления или бегства.</translation>
    </message>
    <message>
        <source>Ahead, or in a rout back</source>
        <translation>Вперёд, при бегстве назад</translation>
    </message>
    <message>
        <source>The building to bombard.</source>
        <translation>Здание для обстрела.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Часть</translation>
    </message>
    <message>
        <source>The single part of the building to break, named by its slot.</source>
        <translation>Единственная часть, которую разрушить, по её слоту.</translation>
    </message>
    <message>
        <source>All, from the top</source>
        <translation>Все, начиная сверху</translation>
    </message>
    <message>
        <source>it has no waypoints, so the army holds; draw some</source>
        <translation>нет точек маршрута, поэтому армия стоит на месте; нарисуйте их</translation>
    </message>
    <message>
        <source>it has no building, so the army holds; choose one</source>
        <translation>нет здания, поэтому армия стоит на месте; выберите его</translation>
    </message>
    <message>
        <source>it has nothing to charge, so the army holds; choose a target, or draw a waypoint</source>
        <translation>атаковать нечего, поэтому армия стоит на месте; выберите цель или поставьте точку маршрута</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Удержание</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>Наступление</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Следовать</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Отступление</translation>
    </message>
    <message>
        <source>Rout</source>
        <translation>Бегство</translation>
    </message>
    <message>
        <source>Bombard</source>
        <translation>Обстрел</translation>
    </message>
    <message>
        <source>Waypoint</source>
        <translation>Точка маршрута</translation>
    </message>
    <message>
        <source>At %1, %2</source>
        <translation>В точке %1, %2</translation>
    </message>
    <message>
        <source>Bombard %1 %2</source>
        <translation>Обстрел: %1 %2</translation>
    </message>
    <message>
        <source>Charge %1</source>
        <translation>Атака: %1</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Юнит</translation>
    </message>
    <message>
        <source>The kind of soldier in this army.</source>
        <translation>Тип бойца в этой армии.</translation>
    </message>
    <message>
        <source>Default soldier</source>
        <translation>Боец по умолчанию</translation>
    </message>
    <message>
        <source>The team that the army fights for.</source>
        <translation>За кого она сражается.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>The number of units in the army. A garrison without a count fills its building.</source>
        <translation>Сколько в ней юнитов. Гарнизон без заданного числа заполняет всё здание.</translation>
    </message>
    <message>
        <source>The army&apos;s position: its centre, or the first unit of a line, or the tip of a wedge.</source>
        <translation>Её центр, первый юнит линии или остриё клина.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Строй</translation>
    </message>
    <message>
        <source>The shape in which the units stand.</source>
        <translation>Фигура, в которую выстроены юниты.</translation>
    </message>
    <message>
        <source>Random in a rectangle</source>
        <translation>Случайно в прямоугольнике</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>Прямая линия</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Круг</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>Клин</translation>
    </message>
    <message>
        <source>Density map</source>
        <translation>Карта плотности</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>Кистью</translation>
    </message>
    <message>
        <source>The building whose firing positions the garrison occupies.</source>
        <translation>Здание, огневые позиции которого она занимает.</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>A rectangle&apos;s full size along X before it is turned, or the width of a grid&apos;s front.</source>
        <translation>Полный размер прямоугольника по X до поворота или фронт сетки.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>A rectangle&apos;s full size along Z before it is turned.</source>
        <translation>Полный размер прямоугольника по Z до поворота.</translation>
    </message>
    <message>
        <source>Step X</source>
        <translation>Шаг X</translation>
    </message>
    <message>
        <source>The distance along X from one unit of the line to the next.</source>
        <translation>От одного юнита линии до следующего по X.</translation>
    </message>
    <message>
        <source>Step Z</source>
        <translation>Шаг Z</translation>
    </message>
    <message>
        <source>The distance along Z from one unit of the line to the next.</source>
        <translation>От одного юнита линии до следующего по Z.</translation>
    </message>
    <message>
        <source>The radius of the ring.</source>
        <translation>Радиус кольца.</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Дуга</translation>
    </message>
    <message>
        <source>The part of the circle that is used, with its middle along the heading.</source>
        <translation>Занятая часть круга; её середина направлена по курсу.</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Заполнен</translation>
    </message>
    <message>
        <source>Units stand at random all over the circle, not on its rim.</source>
        <translation>Юниты стоят случайно по всему кругу, а не по его краю.</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Шеренги</translation>
    </message>
    <message>
        <source>How many lines stand one behind another and share the count.</source>
        <translation>Сколько шеренг стоят друг за другом; юниты делятся между ними.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Интервал</translation>
    </message>
    <message>
        <source>The distance between a line&apos;s ranks, or between the units of a grid or a wedge. The spacing used is at least a body&apos;s width.</source>
        <translation>Между шеренгами линии или юнитами сетки и клина. Не меньше ширины тела.</translation>
    </message>
    <message>
        <source>Turns the army&apos;s shape about its centre. As with headings, a positive angle turns from +Z towards +X.</source>
        <translation>Поворачивает фигуру вокруг центра; отсчёт как у курса.</translation>
    </message>
    <message>
        <source>An image over the rectangle: the whiter, the more units.</source>
        <translation>Изображение поверх прямоугольника: чем белее, тем больше юнитов.</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Равномерно</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Юниты</translation>
    </message>
    <message>
        <source>The positions of the units that were painted with the brush.</source>
        <translation>Куда их поставила кисть.</translation>
    </message>
    <message>
        <source>The direction in which units face, and march until they see an enemy.</source>
        <translation>Куда юниты смотрят и идут, пока не увидят врага.</translation>
    </message>
    <message>
        <source>Along the heading</source>
        <translation>По курсу</translation>
    </message>
    <message>
        <source>Inward</source>
        <translation>Внутрь</translation>
    </message>
    <message>
        <source>Outward</source>
        <translation>Наружу</translation>
    </message>
    <message>
        <source>The army&apos;s direction: 0 faces +Z and 90 faces +X.</source>
        <translation>0 — лицом к +Z, 90 — к +X.</translation>
    </message>
    <message>
        <source>Another seed gives another random layout.</source>
        <translation>Другое зерно даёт другую случайную расстановку.</translation>
    </message>
    <message>
        <source>Its number in the file</source>
        <translation>Её номер в файле</translation>
    </message>
    <message>
        <source>Hides the army in the editor&apos;s view. The army still fights, and is exported.</source>
        <translation>Убирает её из вида в редакторе. Она по-прежнему сражается и экспортируется.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Закреплено</translation>
    </message>
    <message>
        <source>Keeps the army from being picked or dragged in the view.</source>
        <translation>Запрещает выбирать и перетаскивать её в 3D-виде.</translation>
    </message>
    <message>
        <source>Build time</source>
        <translation>Постройка</translation>
    </message>
    <message>
        <source>How long the army&apos;s units take to be built. They do nothing until then.</source>
        <translation>Сколько времени строятся её юниты, прежде чем начать действовать.</translation>
    </message>
    <message>
        <source>Produces</source>
        <translation>Выпускает</translation>
    </message>
    <message>
        <source>The kind of unit that each of the army&apos;s units produces. Produced units follow the army&apos;s orders and keys.</source>
        <translation>Тип юнитов, которые выпускает каждый из них. На те действуют приказы и ключи армии.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Ничего</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Сколько</translation>
    </message>
    <message>
        <source>The total number of units that each of the army&apos;s units produces.</source>
        <translation>Сколько всего юнитов выпускает каждый.</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Каждые</translation>
    </message>
    <message>
        <source>The time that it takes to produce one unit.</source>
        <translation>Время выпуска одного.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Расстановка</translation>
    </message>
    <message>
        <source>it has no building, so it has no units; choose one</source>
        <translation>нет здания, поэтому нет и юнитов; выберите его</translation>
    </message>
    <message>
        <source>it has no team, so it fights everyone who has one; choose a team</source>
        <translation>у армии нет стороны, поэтому она воюет со всеми, у кого та есть; выберите сторону</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Армия</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Армии</translation>
    </message>
    <message>
        <source>Mixed in</source>
        <translation>Примесь</translation>
    </message>
    <message>
        <source>Another kind of soldier in the army.</source>
        <translation>Ещё один тип бойца в армии.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вес</translation>
    </message>
    <message>
        <source>How many units of this kind there are for each unit of the army&apos;s own kind.</source>
        <translation>Сколько их приходится на один основной юнит армии.</translation>
    </message>
    <message>
        <source>the model of &quot;%1&quot; has nothing named &quot;%2&quot; for it to move, so it does nothing in the battle; rename the curve</source>
        <translation>в модели «%1» нет ничего с именем «%2», поэтому кривая в бою ничего не двигает; переименуйте её</translation>
    </message>
    <message>
        <source>the building has no free firing position, so the garrison is left out; add some in the Structure workspace</source>
        <translation>в здании нет свободных огневых позиций, поэтому гарнизон пропущен; добавьте их в режиме «Конструкция»</translation>
    </message>
    <message>
        <source>the building has free firing positions for only %1 of its %2 units; lower the count, or add some</source>
        <translation>свободных огневых позиций в здании хватает не всем юнитам (%1 из %2); уменьшите число или добавьте позиции</translation>
    </message>
    <message>
        <source>the mesh has overhangs or an underside, so only its top surface is used</source>
        <translation>у меша есть нависания или изнанка, поэтому берётся только верхняя поверхность</translation>
    </message>
    <message>
        <source>the mesh has holes, so its top surface is carried on across them</source>
        <translation>в меше есть дыры, поэтому верхняя поверхность продолжена над ними</translation>
    </message>
    <message>
        <source>the mesh fills a square of %1 m round the origin, but the terrain&apos;s is %2 m; change the size or the mesh&apos;s scale</source>
        <translation>меш занимает квадрат в %1 м вокруг начала координат, а ландшафт — в %2 м; измените размер или масштаб меша</translation>
    </message>
    <message>
        <source>; choose one that it has</source>
        <translation>; выберите из имеющихся</translation>
    </message>
    <message>
        <source>the model has no clip named &quot;%1&quot;, so it is left out</source>
        <translation>в модели нет клипа «%1», поэтому он пропущен</translation>
    </message>
    <message>
        <source>the model has no material named &quot;%1&quot;</source>
        <translation>в модели нет материала «%1»</translation>
    </message>
    <message>
        <source>the model has no node named &quot;%1&quot;</source>
        <translation>в модели нет узла «%1»</translation>
    </message>
    <message>
        <source>the model stands %1 m tall, but the body that is hit is %2 m; change the body or the model&apos;s height</source>
        <translation>высота модели — %1 м, а поражаемого тела — %2 м; измените тело или высоту модели</translation>
    </message>
    <message>
        <source>it lasts longer than the reload of &quot;%1&quot;, which therefore fires more slowly than its rate; shorten it</source>
        <translation>цепочка длится дольше перезарядки «%1», и темп стрельбы выходит ниже заданного; сократите её</translation>
    </message>
    <message>
        <source>the model has no clips, so its units glide without moving a limb; export it with its animation, or add a clip file to it</source>
        <translation>в модели нет клипов, поэтому её юниты скользят не шевелясь; экспортируйте её с анимацией или добавьте к ней файл клипа</translation>
    </message>
    <message>
        <source> (its units are shown as stand-ins)</source>
        <translation> (её юниты показаны заглушками)</translation>
    </message>
    <message>
        <source>it never meets an enemy: it sees none, and none sees it; move or turn it, give it an order, or lengthen the battle</source>
        <translation>армия так и не встречает врага: ни она никого не видит, ни её; сдвиньте или поверните её, отдайте приказ или продлите бой</translation>
    </message>
    <message>
        <source>the battle would pass the limit of %1 units, so this army is left out; lower a count</source>
        <translation>бой превысил бы предел числа юнитов (%1), поэтому армия пропущена; уменьшите численность</translation>
    </message>
    <message>
        <source>%1 of its units start on top of &quot;%2&quot;, and will be pushed apart; move one of the two</source>
        <translation>часть её юнитов (%1) стоит на старте поверх «%2», и их растолкнёт; сдвиньте одну из армий</translation>
    </message>
    <message>
        <source>it has no recording; choose one</source>
        <translation>нет файла записи; выберите его</translation>
    </message>
    <message>
        <source>no column of the recording has its name, so it plays the second, &quot;%1&quot;; name one</source>
        <translation>в файле записи нет столбца с таким именем, поэтому играет второй, «%1»; укажите столбец</translation>
    </message>
    <message>
        <source>the army has only %1 soldiers, so the key does nothing; use a lower number</source>
        <translation>бойцов в армии всего %1, поэтому ключ не действует; укажите номер поменьше</translation>
    </message>
    <message>
        <source>the army&apos;s shots break nothing; give its unit damage to parts</source>
        <translation>выстрелы армии ничего не ломают; задайте её юниту урон частям</translation>
    </message>
    <message>
        <source>the building has no part named &quot;%1&quot;, so all of it is bombarded</source>
        <translation>в здании нет части «%1», поэтому оно обстреливается целиком</translation>
    </message>
    <message>
        <source>it is off the terrain</source>
        <translation>она вне ландшафта</translation>
    </message>
    <message>
        <source>it is in a no-go area or on too steep a slope</source>
        <translation>она в запретной зоне или на слишком крутом склоне</translation>
    </message>
    <message>
        <source>no way leads to it</source>
        <translation>к ней нет пути</translation>
    </message>
    <message>
        <source>the waypoint cannot be reached, since %1, so it is passed over; move it</source>
        <translation>точка маршрута недостижима, так как %1, и будет пропущена; сдвиньте её</translation>
    </message>
    <message>
        <source>it lies off the terrain; move it, or enlarge that</source>
        <translation>здание вне ландшафта; сдвиньте его или увеличьте ландшафт</translation>
    </message>
    <message>
        <source>it stands within &quot;%1&quot;; move one of the two</source>
        <translation>здание стоит внутри «%1»; сдвиньте одно из них</translation>
    </message>
    <message>
        <source>the structure is empty, so nothing stands there; give it a model</source>
        <translation>конструкция пуста, поэтому там ничего не стоит; задайте ей модель</translation>
    </message>
    <message>
        <source>Where the structure&apos;s origin stands.</source>
        <translation>Где находится начало координат конструкции.</translation>
    </message>
    <message>
        <source>it has no structure, so nothing stands there; choose one</source>
        <translation>конструкция не задана, поэтому здесь ничего не стоит; выберите её</translation>
    </message>
    <message>
        <source>the structure has no slot named &quot;%1&quot;, so the choice does nothing; name one that it has</source>
        <translation>в конструкции нет слота «%1», поэтому выбор не действует; укажите существующий</translation>
    </message>
    <message>
        <source>the slot&apos;s last variant is number %1, so that one stands there</source>
        <translation>последний вариант слота — № %1, он и поставлен</translation>
    </message>
    <message>
        <source>Choice of variant</source>
        <translation>Выбор варианта</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Вариант</translation>
    </message>
    <message>
        <source>The variant that fills the slot of this name, counted from 1; 0 leaves the slot empty.</source>
        <translation>Какой вариант заполняет слот с этим именем, считая с 1; 0 — никакой.</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Здания</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Конструкция</translation>
    </message>
    <message>
        <source>The structure that this building places in the battle.</source>
        <translation>Что здесь стоит.</translation>
    </message>
    <message>
        <source>The direction in which the structure&apos;s +Z axis points.</source>
        <translation>Куда направлена ось +Z конструкции.</translation>
    </message>
    <message>
        <source>Level the ground</source>
        <translation>Выровнять землю</translation>
    </message>
    <message>
        <source>Flattens the ground under the building. The terrain&apos;s saved shape is not changed.</source>
        <translation>Выравнивает землю под зданием, не меняя сохранённую форму ландшафта.</translation>
    </message>
    <message>
        <source>the model has no node named &quot;%1&quot; to keep whole; rename or delete that step of the recipe</source>
        <translation>в модели нет узла «%1», который нельзя резать; переименуйте или удалите этот шаг рецепта</translation>
    </message>
    <message>
        <source>the breach %1 meets no wall</source>
        <translation>пролом %1 не задевает ни одной стены</translation>
    </message>
    <message>
        <source>a step names the piece &quot;%1&quot;, which is no longer cut</source>
        <translation>в шаге указан кусок «%1», который больше не вырезается</translation>
    </message>
    <message>
        <source>that passes the limit of %1 parts; use fewer planes</source>
        <translation>превышен предел числа частей (%1); задайте меньше плоскостей</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Куски</translation>
    </message>
    <message>
        <source>Kept whole</source>
        <translation>Без разреза</translation>
    </message>
    <message>
        <source>Breach</source>
        <translation>Пролом</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Контур</translation>
    </message>
    <message>
        <source>Points on the wall&apos;s face, separated by semicolons. The breach&apos;s outline is their convex hull.</source>
        <translation>Точки на поверхности стены, через точку с запятой. Берётся их выпуклая оболочка.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Направление</translation>
    </message>
    <message>
        <source>The direction in which the breach cuts through the wall.</source>
        <translation>Направление сквозь стену.</translation>
    </message>
    <message>
        <source>How far the breach cuts, on either side of its outline.</source>
        <translation>Глубина разреза по обе стороны от контура.</translation>
    </message>
    <message>
        <source>Drawn cut</source>
        <translation>Ручной разрез</translation>
    </message>
    <message>
        <source>The pieces that this cut divides, separated by semicolons.</source>
        <translation>Разрезаемые куски, через точку с запятой.</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Через</translation>
    </message>
    <message>
        <source>A point on the cutting plane.</source>
        <translation>Точка на плоскости разреза.</translation>
    </message>
    <message>
        <source>The normal of the cutting plane. Whatever lies on the side that it points to becomes a new part.</source>
        <translation>Всё по эту сторону разреза становится новой частью.</translation>
    </message>
    <message>
        <source>Merged parts</source>
        <translation>Слитые части</translation>
    </message>
    <message>
        <source>The pieces to merge, separated by semicolons. The others are merged into the first.</source>
        <translation>Куски, сливаемые с первым, через точку с запятой.</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Рецепт</translation>
    </message>
    <message>
        <source>Uncut model</source>
        <translation>Целая модель</translation>
    </message>
    <message>
        <source>The model to cut into parts. When the model changes, the editor cuts it again.</source>
        <translation>Когда она меняется, редактор режет её заново.</translation>
    </message>
    <message>
        <source>Parts are</source>
        <translation>Части</translation>
    </message>
    <message>
        <source>How the model is divided.</source>
        <translation>Способ деления модели.</translation>
    </message>
    <message>
        <source>Cut by floors and planes</source>
        <translation>По этажам и плоскостям</translation>
    </message>
    <message>
        <source>Cut into Voronoi cells</source>
        <translation>По ячейкам Вороного</translation>
    </message>
    <message>
        <source>Its separate meshes</source>
        <translation>По отдельным мешам</translation>
    </message>
    <message>
        <source>Floors at</source>
        <translation>Уровни этажей</translation>
    </message>
    <message>
        <source>The heights at which the model is cut, separated by spaces.</source>
        <translation>Высоты разрезов, через пробел.</translation>
    </message>
    <message>
        <source>Planes at X</source>
        <translation>Плоскости по X</translation>
    </message>
    <message>
        <source>The X coordinates at which upright planes cut the model, separated by spaces.</source>
        <translation>Где вертикальные плоскости пересекают ось X, через пробел.</translation>
    </message>
    <message>
        <source>Planes at Z</source>
        <translation>Плоскости по Z</translation>
    </message>
    <message>
        <source>The Z coordinates at which upright planes cut the model, separated by spaces.</source>
        <translation>Где вертикальные плоскости пересекают ось Z, через пробел.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Ячейки</translation>
    </message>
    <message>
        <source>How many parts to make.</source>
        <translation>Сколько частей создать.</translation>
    </message>
    <message>
        <source>Another seed gives other cells.</source>
        <translation>Другое зерно даёт другие ячейки.</translation>
    </message>
    <message>
        <source>Cut faces</source>
        <translation>Срезы</translation>
    </message>
    <message>
        <source>The material that caps the cuts: one of the model&apos;s, or a plain one.</source>
        <translation>Материал, закрывающий срезы: один из материалов модели или однотонный.</translation>
    </message>
    <message>
        <source>Cells&apos; middles</source>
        <translation>Центры ячеек</translation>
    </message>
    <message>
        <source>The seed, followed by the centre of each cell. They are kept so that a new mesh gets the same cuts.</source>
        <translation>Зерно, затем положение каждой ячейки, чтобы новый меш получил те же разрезы.</translation>
    </message>
    <message>
        <source>Last applied</source>
        <translation>Применено</translation>
    </message>
    <message>
        <source>A fingerprint of the model and the recipe as they were when the parts were cut.</source>
        <translation>Отпечаток модели и рецепта на момент нарезки частей.</translation>
    </message>
    <message>
        <source>the model&apos;s mesh is open, so its cut faces are capped by guesswork; look them over</source>
        <translation>меш модели не замкнут, поэтому срезы закрыты наугад; проверьте их</translation>
    </message>
    <message>
        <source>the model&apos;s mesh intersects itself, so some cut faces lie over each other; look them over</source>
        <translation>меш модели пересекает сам себя, поэтому некоторые срезы накладываются; проверьте их</translation>
    </message>
    <message>
        <source>the structure has no model to cut; choose one in Properties</source>
        <translation>у конструкции нет модели для разрезания; выберите её в Свойствах</translation>
    </message>
    <message>
        <source>the cut was cancelled</source>
        <translation>разрезание отменено</translation>
    </message>
    <message>
        <source>the model or the recipe has changed since the parts were cut; press Cut Again</source>
        <translation>после нарезки частей модель или рецепт изменились; нажмите «Разрезать снова»</translation>
    </message>
    <message>
        <source>the structure %1 is placed within itself, so the slot is left empty; choose another</source>
        <translation>конструкция %1 вложена сама в себя, поэтому слот оставлен пустым; выберите другую</translation>
    </message>
    <message>
        <source>the structure passes the limit of %1 parts or of %2 levels, so the rest is left out</source>
        <translation>конструкция превышает предел числа частей (%1) или уровней (%2), остальное пропущено</translation>
    </message>
    <message>
        <source>%1 is the outermost frame or the game&apos;s own, and can have no hold</source>
        <translation>%1 — внешний каркас или сущность игры, удержание здесь невозможно</translation>
    </message>
    <message>
        <source>%1 has no contact volume with room for a bone; fit it some volumes</source>
        <translation>у %1 нет контактного объёма, где поместится кость; подгоните объёмы</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>The triangles that were cut for this part. When they are set, the part&apos;s model supplies only the materials.</source>
        <translation>Вырезанные для части треугольники. От модели тогда берутся только материалы.</translation>
    </message>
    <message>
        <source>The model&apos;s</source>
        <translation>Как у модели</translation>
    </message>
    <message>
        <source>Wreck</source>
        <translation>Руины</translation>
    </message>
    <message>
        <source>The model that replaces the part when it breaks. Nodes named piece1, piece2 and so on are torn off.</source>
        <translation>Модель, в которую превращается разрушенная часть. Узлы с именами piece1 и т. д. отрываются.</translation>
    </message>
    <message>
        <source>Made wreck</source>
        <translation>Авторуины</translation>
    </message>
    <message>
        <source>A generated wreck, used in place of a wreck model.</source>
        <translation>Сгенерированные руины вместо модели.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Здоровье</translation>
    </message>
    <message>
        <source>The damage that breaks the part in a battle. This value is not exported.</source>
        <translation>Урон, разрушающий часть в бою. Не экспортируется.</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Props</translation>
    </message>
    <message>
        <source>Words for the game&apos;s scripts. In the game, the part breaks only if it has both of the words parts and construction.</source>
        <translation>Слова для скриптов игры. Часть разрушается, только если есть и parts, и construction.</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Броня</translation>
    </message>
    <message>
        <source>The game&apos;s macro for the part&apos;s strength, with any arguments, such as armor_heavy 0.8.</source>
        <translation>Игровой макрос прочности и его аргументы, если есть: armor_heavy 0.8.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Масса</translation>
    </message>
    <message>
        <source>The part&apos;s mass in the game.</source>
        <translation>Масса, которую учитывает игра.</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>кг</translation>
    </message>
    <message>
        <source>The game&apos;s own</source>
        <translation>Есть в игре</translation>
    </message>
    <message>
        <source>The game already has an entity of this name, so an export refers to the part by name only.</source>
        <translation>В игре есть сущность с таким именем, поэтому в экспорт идёт только имя.</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Поза</translation>
    </message>
    <message>
        <source>The pose of a soldier at this firing position.</source>
        <translation>Поза бойца в этом месте.</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Стоя</translation>
    </message>
    <message>
        <source>Kneeling</source>
        <translation>С колена</translation>
    </message>
    <message>
        <source>Prone</source>
        <translation>Лёжа</translation>
    </message>
    <message>
        <source>None: only a bone</source>
        <translation>Нет: только кость</translation>
    </message>
    <message>
        <source>Has its bone</source>
        <translation>Есть кость</translation>
    </message>
    <message>
        <source>Off if the game&apos;s model has no bone for this firing position.</source>
        <translation>Выключено для места, кости которого нет в игровой модели.</translation>
    </message>
    <message>
        <source>The model that is drawn for this part or structure.</source>
        <translation>Что отображается на этом месте.</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Коорд.</translation>
    </message>
    <message>
        <source>The units and axes in which bones and volumes are measured. Changing this does not convert their numbers.</source>
        <translation>Как понимать числа костей и объёмов. При смене они не пересчитываются.</translation>
    </message>
    <message>
        <source>Metres, Y up</source>
        <translation>Метры, Y вверх</translation>
    </message>
    <message>
        <source>20 to a metre, Z up</source>
        <translation>20 на метр, Z вверх</translation>
    </message>
    <message>
        <source>The path of the entity&apos;s definition file, for Write Back.</source>
        <translation>Где лежит определение — для команды «Записать обратно».</translation>
    </message>
    <message>
        <source>A copy of the entity&apos;s original files. An export applies the changes to this copy.</source>
        <translation>Копия файлов, в которую экспорт вносит изменения.</translation>
    </message>
    <message>
        <source>Fix bone</source>
        <translation>Fix-кость</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Кости</translation>
    </message>
    <message>
        <source>The part falls when all of these fix bones have lost their support.</source>
        <translation>Часть падает, когда все эти fix-кости теряют опору.</translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>Удержание %1</translation>
    </message>
    <message>
        <source>Firing position</source>
        <translation>Огневая позиция</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Части</translation>
    </message>
    <message>
        <source>The position, in the space of the owning part or structure.</source>
        <translation>Положение в координатах своей части или конструкции.</translation>
    </message>
    <message>
        <source>The rotation, in degrees about X, then Y, then Z.</source>
        <translation>Градусы вокруг X, затем Y, затем Z.</translation>
    </message>
    <message>
        <source>The scale along the item&apos;s own axes. A negative scale mirrors the item.</source>
        <translation>По собственным осям. Отрицательное значение отражает.</translation>
    </message>
    <message>
        <source>Shear</source>
        <translation>Скос</translation>
    </message>
    <message>
        <source>How far the item is skewed: X per unit of Y, X per unit of Z, and Y per unit of Z.</source>
        <translation>Величина наклона: X на единицу Y, X на единицу Z и Y на единицу Z.</translation>
    </message>
    <message>
        <source>Variant shown</source>
        <translation>Видимый вариант</translation>
    </message>
    <message>
        <source>The variant shown in this slot, counted from 1; 0 for none. This choice is not exported.</source>
        <translation>Какой из вариантов здесь стоит, считая с 1; 0 — никакой. Не экспортируется.</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>Связан</translation>
    </message>
    <message>
        <source>The slot holds a model that was linked to the structure, and can be unlinked.</source>
        <translation>Содержит модель, связанную с конструкцией; её можно отвязать.</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Кусок</translation>
    </message>
    <message>
        <source>The recipe&apos;s piece that the slot&apos;s first variant is made from. Reset this field to keep that part as it is when the model is cut again.</source>
        <translation>Какой кусок рецепта служит первым вариантом. Сбросьте, чтобы эта часть не менялась.</translation>
    </message>
    <message>
        <source>A structure that fills the slot, in place of a part.</source>
        <translation>Конструкция, заполняющая слот вместо части.</translation>
    </message>
    <message>
        <source>Structures</source>
        <translation>Конструкции</translation>
    </message>
    <message>
        <source>in the slot %1, the fix bone lies in no contact volume of another part, so it rests on nothing; move it into its support</source>
        <translation>в слоте %1 fix-кость не лежит в контактном объёме другой части и ни на что не опирается; переместите её в опору</translation>
    </message>
    <message>
        <source>in the slot %1, the fix bone lies in two parts or more (%2), and is taken to hold while any stands; move it into one</source>
        <translation>в слоте %1 fix-кость лежит в нескольких частях (%2) и считается держащей, пока стоит любая; переместите её в одну</translation>
    </message>
    <message>
        <source>the hold names no bone; name some, or delete it</source>
        <translation>в удержании не указаны кости; укажите их или удалите его</translation>
    </message>
    <message>
        <source>the part has no bone fix%1, so the hold never fails; add the bone, or name another</source>
        <translation>у части нет кости fix%1, поэтому удержание никогда не откажет; добавьте кость или укажите другую</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Исключить</translation>
    </message>
    <message>
        <source>the volume is the hole of the firing position %1, which has no place; correct its tags</source>
        <translation>объём служит отверстием огневой позиции %1, у которой нет места; исправьте его теги</translation>
    </message>
    <message>
        <source>the place&apos;s attach bone is not in the model, so nobody can stand there; add the bone, or delete the place</source>
        <translation>attach-кости этого места нет в модели, поэтому встать там нельзя; добавьте кость или удалите место</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>the attach bone has no place, so nobody can stand there; give it a pose</source>
        <translation>у attach-кости нет места, поэтому встать там нельзя; задайте позу</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Стоя</translation>
    </message>
    <message>
        <source>the place has no hole: no volume has the tags &quot;attach %1&quot; for a player to click; add one</source>
        <translation>у места нет отверстия: нет объёма с тегами «attach %1», по которому щёлкнет игрок; добавьте его</translation>
    </message>
    <message>
        <source>it needs a name of its own, letter case aside, or it is not exported; rename it</source>
        <translation>для экспорта нужно имя, уникальное без учёта регистра; переименуйте</translation>
    </message>
    <message>
        <source>nothing fills the slot; give it a variant that names a part</source>
        <translation>слот пуст; добавьте вариант, в котором указана часть</translation>
    </message>
    <message>
        <source>in the slot %1, the part is raised and has no hold, so it would hang in the air; drag it to its support in the Supports dock</source>
        <translation>в слоте %1 часть стоит над землёй без удержания и повиснет в воздухе; перетащите её на опору в панели «Опоры»</translation>
    </message>
    <message>
        <source>these parts hold each other up, and may be left standing on nothing: %1; rest one on the ground or on another part</source>
        <translation>эти части держат друг друга и могут остаться в воздухе: %1; обоприте одну на землю или на другую часть</translation>
    </message>
    <message>
        <source>%1 goes</source>
        <translation>рухнет %1</translation>
    </message>
    <message>
        <source>both %1 and %2</source>
        <translation>и %1, и %2</translation>
    </message>
    <message>
        <source>all of %1 and %2</source>
        <translation>вместе %1 и %2</translation>
    </message>
    <message>
        <source>%1 go</source>
        <translation>рухнут %1</translation>
    </message>
    <message>
        <source>never falls for lack of support</source>
        <translation>не падает от потери опоры</translation>
    </message>
    <message>
        <source>falls if %1</source>
        <translation>падает, если %1</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, либо </translation>
    </message>
    <message>
        <source>its seams differ from those of the slot&apos;s first, and leave gaps of up to %1 m; give it the same edges</source>
        <translation>стыки не такие, как у первого варианта слота, щели достигают %1 м; сделайте края одинаковыми</translation>
    </message>
    <message>
        <source>The volume&apos;s shape, which is centred on the volume&apos;s position.</source>
        <translation>Центр объёма совпадает с его позицией.</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Цилиндр</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Сфера</translation>
    </message>
    <message>
        <source>Polyhedron</source>
        <translation>Многогранник</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>The box&apos;s full size along each axis.</source>
        <translation>Полные размеры бокса.</translation>
    </message>
    <message>
        <source>The radius of the cylinder or the sphere.</source>
        <translation>Для цилиндра или сферы.</translation>
    </message>
    <message>
        <source>The height of the cylinder, which stands upright.</source>
        <translation>Для цилиндра; он стоит вертикально.</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Меш</translation>
    </message>
    <message>
        <source>The polyhedron&apos;s triangles, as they were imported or fitted.</source>
        <translation>Треугольники многогранника после импорта или подгонки.</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Флаги</translation>
    </message>
    <message>
        <source>Sets the game&apos;s volume flag of the same name.</source>
        <translation>Одноимённый флаг игры.</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Контакт</translation>
    </message>
    <message>
        <source>The volume supports other parts&apos; fix bones that lie inside it.</source>
        <translation>Служит опорой для лежащих в нём fix-костей других частей.</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Bullet</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Препятствие</translation>
    </message>
    <message>
        <source>If the volume has the tag body, it is exported with an obstacle that units walk round.</source>
        <translation>С тегом body экспортируется с препятствием, которое юниты обходят.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Отверстие</translation>
    </message>
    <message>
        <source>The volume cuts an opening in volumes that have the Holed flag.</source>
        <translation>Вырезает проём в объёмах с флагом «С отверстиями».</translation>
    </message>
    <message>
        <source>Holed</source>
        <translation>С отверстиями</translation>
    </message>
    <message>
        <source>Volumes that have the Hole flag cut openings through this volume.</source>
        <translation>Отверстия прорезают этот объём.</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Касание</translation>
    </message>
    <message>
        <source>A player can click the volume, for example at a firing position.</source>
        <translation>Игрок может щёлкнуть по нему, как по огневой позиции.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Окно</translation>
    </message>
    <message>
        <source>The volume is a pane of glass.</source>
        <translation>Это оконное стекло.</translation>
    </message>
    <message>
        <source>Throwing</source>
        <translation>Throwing</translation>
    </message>
    <message>
        <source>Contact ground</source>
        <translation>Contact ground</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Blast</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Выбор</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Overlap</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>Float</translation>
    </message>
    <message>
        <source>No look</source>
        <translation>No look</translation>
    </message>
    <message>
        <source>No wound decal</source>
        <translation>No wound decal</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Теги</translation>
    </message>
    <message>
        <source>Words for the game&apos;s scripts, such as: body, or attach 1.</source>
        <translation>Слова для скриптов игры, например: body или attach 1.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Толщина</translation>
    </message>
    <message>
        <source>The thickness of the volume&apos;s armour.</source>
        <translation>Броня объёма.</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>мм</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Объём</translation>
    </message>
    <message>
        <source>The length of each side of the square terrain.</source>
        <translation>Сторона квадрата ландшафта.</translation>
    </message>
    <message>
        <source>Shape from</source>
        <translation>Рельеф из</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Холмы</translation>
    </message>
    <message>
        <source>Without a file, makes random hills about this far apart.</source>
        <translation>Если файла нет, создаёт случайные холмы примерно с таким шагом.</translation>
    </message>
    <message>
        <source>Another seed gives other hills.</source>
        <translation>Другое зерно даёт другие холмы.</translation>
    </message>
    <message>
        <source>The height that white stands for in a heightmap, or the greatest height of random hills.</source>
        <translation>Высота белого на карте высот или наибольшая высота холмов.</translation>
    </message>
    <message>
        <source>Mesh scale</source>
        <translation>Масштаб меша</translation>
    </message>
    <message>
        <source>The length of one of the mesh&apos;s units, in metres: 0.01 for centimetres.</source>
        <translation>Метров в единице меша: 0,01 для сантиметров.</translation>
    </message>
    <message>
        <source>A picture of the ground from above, with its top row at −Z.</source>
        <translation>Изображение земли сверху; верхняя строка лежит у −Z.</translation>
    </message>
    <message>
        <source>Grass and rock</source>
        <translation>Трава и камень</translation>
    </message>
    <message>
        <source>Sculpt</source>
        <translation>Лепка</translation>
    </message>
    <message>
        <source>The height changes made with the brushes. The terrain&apos;s source file is never changed.</source>
        <translation>Что подняли и опустили кисти. Сам файл рельефа не меняется.</translation>
    </message>
    <message>
        <source>No-go areas</source>
        <translation>Запретные зоны</translation>
    </message>
    <message>
        <source>Painted ground that units go round.</source>
        <translation>Закрашенные участки, которые юниты обходят.</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Датчик</translation>
    </message>
    <message>
        <source>The number of the signal that this feed sets. Curves follow the signal by this number.</source>
        <translation>Номер, по которому за ним следуют кривые.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>The property of the unit that supplies the signal&apos;s value.</source>
        <translation>Что он сообщает о юните.</translation>
    </message>
    <message>
        <source>Distance run, m</source>
        <translation>Пройденный путь, м</translation>
    </message>
    <message>
        <source>Speed, m/s</source>
        <translation>Скорость, м/с</translation>
    </message>
    <message>
        <source>Aim to the left, °</source>
        <translation>Наводка влево, °</translation>
    </message>
    <message>
        <source>Aim upwards, °</source>
        <translation>Наводка вверх, °</translation>
    </message>
    <message>
        <source>Reload, 0 to 1</source>
        <translation>Перезарядка, 0–1</translation>
    </message>
    <message>
        <source>Firing, 0 or 1</source>
        <translation>Стрельба, 0 или 1</translation>
    </message>
    <message>
        <source>Health, 1 to 0</source>
        <translation>Здоровье, 1–0</translation>
    </message>
    <message>
        <source>Altitude, m</source>
        <translation>Высота, м</translation>
    </message>
    <message>
        <source>Time, s</source>
        <translation>Время, с</translation>
    </message>
    <message>
        <source>What the source is multiplied by.</source>
        <translation>На что умножается источник.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Смещение</translation>
    </message>
    <message>
        <source>Added to the source&apos;s value after it is multiplied by the scale.</source>
        <translation>Что прибавляется после этого.</translation>
    </message>
    <message>
        <source>no curve follows the signal %1</source>
        <translation>за сигналом %1 не следует ни одна кривая</translation>
    </message>
    <message>
        <source>an earlier feed gives the signal %1</source>
        <translation>сигнал %1 уже подаёт датчик выше</translation>
    </message>
    <message>
        <source>%1, so this feed moves nothing; change its number</source>
        <translation>%1, поэтому этот датчик ничего не двигает; измените его номер</translation>
    </message>
    <message>
        <source>some signals (%1) have no feed, and so stay at zero; add feeds in the Unit workspace</source>
        <translation>у некоторых сигналов (%1) нет датчика, и они остаются нулевыми; добавьте датчики в режиме «Юнит»</translation>
    </message>
    <message>
        <source>the group %1 has no chain named &quot;%2&quot;, so it plays on as it was; choose one that it has</source>
        <translation>в группе %1 нет цепочки «%2», поэтому она играет как прежде; выберите из имеющихся</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no group named &quot;%2&quot;, so nothing is requested; choose one that it has</source>
        <translation>в «%1» нет группы «%2», поэтому ничего не запрашивается; выберите из имеющихся</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Когда</translation>
    </message>
    <message>
        <source>The state or event on which the chain of this name is requested.</source>
        <translation>Когда запрашивается цепочка с этим именем.</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Покой</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Бег</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Мёртв</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Полёт</translation>
    </message>
    <message>
        <source>For a shot</source>
        <translation>Для выстрела</translation>
    </message>
    <message>
        <source>After a shot</source>
        <translation>После выстрела</translation>
    </message>
    <message>
        <source>Letting a unit out</source>
        <translation>Выпуск юнита</translation>
    </message>
    <message>
        <source>The group (the graph) that plays the chain.</source>
        <translation>Граф, который её проигрывает.</translation>
    </message>
    <message>
        <source>no chain is requested when it runs, so it glides; give &quot;%1&quot; a chain MOVE, name another in the Unit workspace, or make the unit static</source>
        <translation>при беге не запрашивается цепочка, поэтому юнит скользит; добавьте в «%1» цепочку MOVE, укажите другую в режиме «Юнит» или сделайте юнит неподвижным</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Стороны</translation>
    </message>
    <message>
        <source>The colour that the team&apos;s units wear. It is also used in plots.</source>
        <translation>Цвет юнитов стороны и её графиков.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красные</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синие</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Золотые</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Фиолетовые</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Бирюзовые</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Белые</translation>
    </message>
    <message>
        <source>its bases lead back to itself; choose another base</source>
        <translation>его основы ведут к нему самому; выберите другую основу</translation>
    </message>
    <message>
        <source>Clear the base</source>
        <translation>Убрать основу</translation>
    </message>
    <message>
        <source>The state in which the clip plays.</source>
        <translation>Состояние, в котором играет клип.</translation>
    </message>
    <message>
        <source>How often this clip is chosen, relative to the other clips of its state.</source>
        <translation>Как часто он выбирается среди клипов своего состояния.</translation>
    </message>
    <message>
        <source>The pose that this clip is for. A soldier in a garrison plays the clips that match the pose of his firing position.</source>
        <translation>Гарнизон играет клипы той позы, что задана огневой позиции.</translation>
    </message>
    <message>
        <source>Team material</source>
        <translation>Материал стороны</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Сила</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Основа</translation>
    </message>
    <message>
        <source>Another unit, which supplies every field not set here.</source>
        <translation>Другой юнит, из которого берутся все не заданные здесь поля.</translation>
    </message>
    <message>
        <source>Ground speed when running.</source>
        <translation>Скорость бега по земле.</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>м/с</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>Скор. поворота</translation>
    </message>
    <message>
        <source>The fastest that the unit can turn.</source>
        <translation>Наибольшая скорость поворота.</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/с</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Неподвижен</translation>
    </message>
    <message>
        <source>The unit turns and shoots, but never moves.</source>
        <translation>Поворачивается и стреляет, но не сходит с места.</translation>
    </message>
    <message>
        <source>Pursue</source>
        <translation>Погоня</translation>
    </message>
    <message>
        <source>Once the unit has had a target or has reached the terrain&apos;s edge, it heads for the nearest enemy at any distance.</source>
        <translation>После первой цели или у края ландшафта идёт к ближайшему врагу на любом расстоянии.</translation>
    </message>
    <message>
        <source>Sidestep</source>
        <translation>Обход</translation>
    </message>
    <message>
        <source>How hard the unit veers round a friend in its way; 0 turns this off.</source>
        <translation>Насколько резко он огибает своего на пути; 0 — отключено.</translation>
    </message>
    <message>
        <source>°·m</source>
        <translation>°·м</translation>
    </message>
    <message>
        <source>Slope limit</source>
        <translation>Макс. уклон</translation>
    </message>
    <message>
        <source>The unit goes round ground that is steeper than this.</source>
        <translation>Более крутые склоны он обходит.</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>How high above the ground the unit flies; at 0 it walks.</source>
        <translation>Высота полёта над землёй; 0 — ходит.</translation>
    </message>
    <message>
        <source>Climb rate</source>
        <translation>Скор. подъёма</translation>
    </message>
    <message>
        <source>How fast a flyer rises and sinks.</source>
        <translation>Как быстро летающий юнит поднимается и снижается.</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>The unit does not notice enemies beyond this distance.</source>
        <translation>Врагов дальше этого он не замечает.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Дальность</translation>
    </message>
    <message>
        <source>The unit attacks enemies within this distance, measured between centres.</source>
        <translation>Атакует в пределах этого расстояния между центрами.</translation>
    </message>
    <message>
        <source>Retarget</source>
        <translation>Смена цели</translation>
    </message>
    <message>
        <source>How often the target is chosen afresh; 0 is every frame.</source>
        <translation>Как часто цель выбирается заново; 0 — каждый кадр.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Урон</translation>
    </message>
    <message>
        <source>The health that one hit takes from its target.</source>
        <translation>Сколько здоровья отнимает одно попадание.</translation>
    </message>
    <message>
        <source>Fire rate</source>
        <translation>Темп огня</translation>
    </message>
    <message>
        <source>Shots or blows a second; 0 never fires.</source>
        <translation>Выстрелов или ударов в секунду; 0 — не стреляет.</translation>
    </message>
    <message>
        <source>Fire jitter</source>
        <translation>Разброс темпа</translation>
    </message>
    <message>
        <source>Each unit&apos;s own fire rate differs from Fire rate by up to this much.</source>
        <translation>Наибольшее отклонение темпа у отдельного юнита.</translation>
    </message>
    <message>
        <source>Shot speed</source>
        <translation>Скор. снаряда</translation>
    </message>
    <message>
        <source>How fast a shot flies.</source>
        <translation>Как быстро летит снаряд.</translation>
    </message>
    <message>
        <source>Shot life</source>
        <translation>Жизнь снаряда</translation>
    </message>
    <message>
        <source>How long a shot flies if it hits nothing.</source>
        <translation>Сколько летит снаряд, если ни во что не попал.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Разброс</translation>
    </message>
    <message>
        <source>The half-angle of the cone of fire.</source>
        <translation>Половина угла конуса огня.</translation>
    </message>
    <message>
        <source>Tracer</source>
        <translation>Трассер</translation>
    </message>
    <message>
        <source>Muzzle</source>
        <translation>Дуло</translation>
    </message>
    <message>
        <source>The model&apos;s node from which tracers leave. If the unit has a chain set or a curve set, the shots themselves leave from this node.</source>
        <translation>Узел модели, из которого вылетают трассеры, а с набором цепочек или кривых — и сами снаряды.</translation>
    </message>
    <message>
        <source>The shoulder</source>
        <translation>Плечо</translation>
    </message>
    <message>
        <source>The unit aims a turret instead of its body, and fires while following an order to move.</source>
        <translation>Наводит башню, а не корпус, и стреляет на ходу, выполняя приказ.</translation>
    </message>
    <message>
        <source>Turret rate</source>
        <translation>Скор. башни</translation>
    </message>
    <message>
        <source>The turret&apos;s fastest turn.</source>
        <translation>Наибольшая скорость поворота башни.</translation>
    </message>
    <message>
        <source>Blast radius</source>
        <translation>Радиус взрыва</translation>
    </message>
    <message>
        <source>A shot harms all units within this distance of where it lands.</source>
        <translation>Снаряд поражает всех на этом расстоянии от места падения.</translation>
    </message>
    <message>
        <source>Lob</source>
        <translation>Навес</translation>
    </message>
    <message>
        <source>How steeply a shot rises, to come down on a target that need not be in view; 0 shoots straight.</source>
        <translation>Как круто взлетает снаряд, чтобы упасть на цель, даже невидимую; 0 — прямая наводка.</translation>
    </message>
    <message>
        <source>Damage to parts</source>
        <translation>Урон частям</translation>
    </message>
    <message>
        <source>The health that one hit takes from a part of a building. If this is above 0, the unit fires at walls that hide an enemy.</source>
        <translation>Сколько здоровья попадание отнимает у части здания. Если не 0, юнит стреляет по стенам, скрывающим врага.</translation>
    </message>
    <message>
        <source>The model that is drawn for the unit.</source>
        <translation>Как он выглядит.</translation>
    </message>
    <message>
        <source>Stand-in figure</source>
        <translation>Фигура-заглушка</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Цепочки</translation>
    </message>
    <message>
        <source>The chain set whose graphs animate the unit, in place of a clip for each state.</source>
        <translation>Графы, которые анимируют его вместо клипов состояний.</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Кривые</translation>
    </message>
    <message>
        <source>The curve set that moves the unit&apos;s wheels, turret and lamps.</source>
        <translation>Кривые, которые управляют его колёсами, башней и фонарями.</translation>
    </message>
    <message>
        <source>The damage that kills the unit.</source>
        <translation>Урон, который его убивает.</translation>
    </message>
    <message>
        <source>Body radius</source>
        <translation>Радиус тела</translation>
    </message>
    <message>
        <source>The radius of the upright body that is pushed and hit.</source>
        <translation>Радиус вертикального тела для толчков и попаданий.</translation>
    </message>
    <message>
        <source>Body height</source>
        <translation>Высота тела</translation>
    </message>
    <message>
        <source>The height of the upright body that is hit.</source>
        <translation>Высота вертикального тела для попаданий.</translation>
    </message>
    <message>
        <source>How far the unit leans with the ground: 0 stays upright, and 1 follows the slope fully.</source>
        <translation>Насколько он кренится по склону: 0 — стоит прямо, 1 — полностью.</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Вариация</translation>
    </message>
    <message>
        <source>The share by which speed and size differ between units.</source>
        <translation>Доля, на которую юниты различаются скоростью и размером.</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Движение</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Тело</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Бой</translation>
    </message>
    <message>
        <source>Heavy weapon</source>
        <translation>Тяжёлое оружие</translation>
    </message>
    <message>
        <source>shots fly %1 m, short of the range of %2 m, so distant targets are never hit; raise the shots&apos; speed or life</source>
        <translation>снаряды летят на %1 м при дальности %2 м и не достают до дальних целей; увеличьте скорость или жизнь снаряда</translation>
    </message>
    <message>
        <source>3D models</source>
        <translation>3D-модели</translation>
    </message>
    <message>
        <source>the model&apos;s file is cut short; export or copy it again</source>
        <translation>файл модели обрезан; экспортируйте или скопируйте его заново</translation>
    </message>
    <message>
        <source>the model needs the file %1, which does not exist; put it back, or export the model again</source>
        <translation>модели нужен файл %1, а его нет; верните его или экспортируйте модель заново</translation>
    </message>
    <message>
        <source>the model is damaged or incomplete (%1); export or copy it again</source>
        <translation>модель повреждена или неполна (%1); экспортируйте или скопируйте её заново</translation>
    </message>
    <message>
        <source>the model&apos;s nodes nest deeper than the limit of %1 levels</source>
        <translation>вложенность узлов модели превышает предел (%1)</translation>
    </message>
    <message>
        <source>the model has no bone for the slot %1, which is shown at the origin</source>
        <translation>в модели нет кости для слота %1, он показан в начале координат</translation>
    </message>
    <message>
        <source>its extension %1 was not found, so that is left out</source>
        <translation>расширение %1 не найдено и пропущено</translation>
    </message>
    <message>
        <source>there is no structure to export</source>
        <translation>нет конструкции для экспорта</translation>
    </message>
    <message>
        <source>the name %1 cannot be a folder&apos;s; rename it</source>
        <translation>имя %1 не подходит для папки; смените его</translation>
    </message>
    <message>
        <source>two entities are named %1, and the game would ignore one; rename it</source>
        <translation>две сущности названы %1, и одну игра пропустит; переименуйте её</translation>
    </message>
    <message>
        <source>%1 has changes to %2, which lies outside its folder and is not exported; use Write Back</source>
        <translation>у %1 изменён файл %2, который лежит вне её папки и не экспортируется; используйте «Записать обратно»</translation>
    </message>
    <message>
        <source>%1 keeps the meshes that it was imported with; reset its Original to write its model afresh</source>
        <translation>%1 сохраняет меши, полученные при импорте; сбросьте поле «Оригинал», чтобы записать модель заново</translation>
    </message>
    <message>
        <source>%1 has no model, so the game will draw nothing for it</source>
        <translation>у %1 нет модели, поэтому игра ничего не нарисует</translation>
    </message>
    <message>
        <source>%1 would lie outside the export&apos;s folder, and is left out</source>
        <translation>файл %1 оказался бы вне папки экспорта и пропущен</translation>
    </message>
    <message>
        <source>two different files would both be %1, and the first is written</source>
        <translation>два разных файла получают имя %1, записан первый</translation>
    </message>
    <message>
        <source>the structure %1 is placed within itself; take that place out</source>
        <translation>конструкция %1 вложена сама в себя; уберите это вложение</translation>
    </message>
    <message>
        <source>the entity %1 was not found, so it is taken for one of the game&apos;s own and shown as a box</source>
        <translation>сущность %1 не найдена, поэтому считается встроенной в игру и показана боксом</translation>
    </message>
    <message>
        <source>the structure %1 lies deeper than the limit of 64 levels</source>
        <translation>конструкция %1 вложена глубже предела в 64 уровня</translation>
    </message>
    <message>
        <source>its original is of another kind of entity; reset that field</source>
        <translation>оригинал — сущность другого вида; сбросьте это поле</translation>
    </message>
    <message>
        <source>its armour should be a macro&apos;s name and any arguments, such as: armor_heavy 0.8</source>
        <translation>броня задаётся именем макроса и аргументами, например: armor_heavy 0.8</translation>
    </message>
    <message>
        <source>%1 is the name of a root bone, which cannot be moved; choose another</source>
        <translation>%1 — имя корневой кости, которую нельзя двигать; выберите другое</translation>
    </message>
    <message>
        <source>in %1, </source>
        <translation>в %1: </translation>
    </message>
    <message>
        <source>once expanded, it nests deeper than the limit of %1 levels</source>
        <translation>после раскрытия вложенность превышает предел уровней (%1)</translation>
    </message>
    <message>
        <source>the macro &quot;%1&quot; is not defined before it is used, so it is left out</source>
        <translation>макрос «%1» не определён до использования и пропущен</translation>
    </message>
    <message>
        <source>the include of %1 leads back to itself; break the cycle</source>
        <translation>включение %1 ссылается само на себя; разорвите цикл</translation>
    </message>
    <message>
        <source>the include %1 was not found, so what it defines is left out; it may be one of the game&apos;s own</source>
        <translation>включаемый файл %1 не найден, его определения пропущены; возможно, это файл самой игры</translation>
    </message>
    <message>
        <source>macros and includes pass the limit of %1 levels or of %2 MiB; one may be calling itself</source>
        <translation>макросы и включения превышают предел уровней (%1) или %2 МиБ; возможно, один из них вызывает сам себя</translation>
    </message>
    <message>
        <source>the file was missing when its entity was imported</source>
        <translation>при импорте сущности этого файла не было</translation>
    </message>
    <message>
        <source>Men of War model</source>
        <translation>Модель «В тылу врага»</translation>
    </message>
    <message>
        <source>at byte offset %1, %2</source>
        <translation>по байтовому смещению %1: %2</translation>
    </message>
    <message>
        <source>the file ends too soon; it is cut short or damaged</source>
        <translation>неожиданный конец файла; он обрезан или повреждён</translation>
    </message>
    <message>
        <source>the chunk before is of an unknown kind; the file is damaged, or is a terrain&apos;s</source>
        <translation>предыдущий блок неизвестного вида; файл повреждён или относится к ландшафту</translation>
    </message>
    <message>
        <source>this is no entity&apos;s mesh of the GEM engine</source>
        <translation>это не меш сущности движка GEM</translation>
    </message>
    <message>
        <source>the file&apos;s runs, indices and vertices do not fit each other; export it again</source>
        <translation>диапазоны, индексы и вершины файла не согласуются; экспортируйте его заново</translation>
    </message>
    <message>
        <source>this is no volume of the GEM engine, or it is damaged</source>
        <translation>это не объём движка GEM, или он повреждён</translation>
    </message>
    <message>
        <source>the file&apos;s indices and vertices do not fit each other; export it again</source>
        <translation>индексы и вершины файла не согласуются; экспортируйте его заново</translation>
    </message>
    <message>
        <source>a polyhedron needs a mesh of at most %1 vertices; choose another shape</source>
        <translation>многограннику нужен меш с числом вершин не более %1; выберите другую форму</translation>
    </message>
    <message>
        <source>the mesh %1 is shown as a box: %2</source>
        <translation>меш %1 показан боксом: %2</translation>
    </message>
    <message>
        <source>the material %1 is shown grey: %2</source>
        <translation>материал %1 показан серым: %2</translation>
    </message>
    <message>
        <source>{%1} comes from an include or a macro, and cannot be changed here; change it there, and import again</source>
        <translation>{%1} берётся из включаемого файла или макроса и здесь не меняется; измените там и повторите импорт</translation>
    </message>
    <message>
        <source>its model %1 was not found, so its bones and volumes cannot be changed</source>
        <translation>модель %1 не найдена, поэтому кости и объёмы изменить нельзя</translation>
    </message>
    <message>
        <source>the name %1 is repeated, letter case aside, and the game ignores the later entity; rename one</source>
        <translation>имя %1 повторяется без учёта регистра, и вторую сущность игра пропустит; переименуйте одну</translation>
    </message>
    <message>
        <source>the name cannot be a folder&apos;s, so it cannot be exported; rename it</source>
        <translation>имя не подходит для папки, поэтому экспорт невозможен; смените его</translation>
    </message>
    <message>
        <source>its wreck %1_x is missing, so the game has nothing to turn it into; press Make Wrecks</source>
        <translation>нет руин %1_x, поэтому игре не во что превратить часть; нажмите «Создать руины»</translation>
    </message>
    <message>
        <source>without both of the props parts and construction it is unbreakable in the game; add them</source>
        <translation>если в props нет сразу parts и construction, часть в игре неразрушима; добавьте их</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>the variant has other textures than the slot&apos;s first, which slows the game; map it on the same ones</source>
        <translation>у варианта не те текстуры, что у первого в слоте, и это замедляет игру; назначьте те же</translation>
    </message>
    <message>
        <source>it nests deeper than the limit of %1 levels</source>
        <translation>вложенность превышает предел уровней (%1)</translation>
    </message>
    <message>
        <source>the brackets are unbalanced: this %1 closes nothing, and is skipped; remove it</source>
        <translation>скобки не парные: эта %1 ничего не закрывает и пропущена; удалите её</translation>
    </message>
    <message>
        <source>the block that opens here is not closed; add its %1</source>
        <translation>открытый здесь блок не закрыт; добавьте %1</translation>
    </message>
    <message>
        <source>the string is not closed on its line; add its closing quote</source>
        <translation>кавычка не закрыта до конца строки; добавьте закрывающую</translation>
    </message>
    <message>
        <source>the polyhedron %1 needs a name that a file can have; rename it</source>
        <translation>многограннику %1 нужно имя, допустимое для файла; переименуйте его</translation>
    </message>
    <message>
        <source>the units of &quot;%1&quot; that change teams keep the colour that they have on the first frame</source>
        <translation>юниты «%1», меняющие сторону, сохраняют цвет первого кадра</translation>
    </message>
    <message>
        <source>glTF options</source>
        <translation>Параметры glTF</translation>
    </message>
    <message>
        <source>One frame, instanced</source>
        <translation>Один кадр, инстансы</translation>
    </message>
    <message>
        <source>Writes only the first frame, with GPU instancing, which suits any number of units. Blender reads this from version 4.0.</source>
        <translation>Записывает только первый кадр с GPU-инстансингом, что годится для любого числа юнитов. Blender читает это с версии 4.0.</translation>
    </message>
    <message>
        <source>the file would come to about %1 GiB, past glTF&apos;s limit of 4; export fewer frames or fewer units, or use the format vat</source>
        <translation>файл занял бы около %1 ГиБ при пределе glTF в 4; экспортируйте меньше кадров или юнитов либо выберите формат vat</translation>
    </message>
    <message>
        <source>there is nothing to export; add an army or include the terrain</source>
        <translation>нечего экспортировать; добавьте армию или включите ландшафт</translation>
    </message>
    <message>
        <source>the file would pass glTF&apos;s limit of 4 GiB; export fewer frames or fewer units</source>
        <translation>файл превысил бы предел glTF в 4 ГиБ; экспортируйте меньше кадров или юнитов</translation>
    </message>
    <message>
        <source>the glTF could not be written</source>
        <translation>не удалось записать glTF</translation>
    </message>
    <message>
        <source>glTF 2.0</source>
        <translation>glTF 2.0</translation>
    </message>
    <message>
        <source>curves that change a colour</source>
        <translation>кривые, меняющие цвет</translation>
    </message>
    <message>
        <source>the new colour of a unit that changes teams</source>
        <translation>новый цвет юнита, сменившего сторону</translation>
    </message>
    <message>
        <source>glTF model</source>
        <translation>Модель glTF</translation>
    </message>
    <message>
        <source>%1 is exported without the changes of its materials and lights, which glTF cannot hold</source>
        <translation>%1 экспортируется без изменений материалов и источников света во времени: glTF их не хранит</translation>
    </message>
    <message>
        <source>the cache is cut short or damaged; export or copy it again</source>
        <translation>кэш обрезан или повреждён; экспортируйте или скопируйте его заново</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 vertices at first and %3 later; cache a mesh whose vertices stay the same</source>
        <translation>число вершин «%1» сначала %2, а потом %3; кэшируйте меш с постоянным набором вершин</translation>
    </message>
    <message>
        <source>vertex %1 of &quot;%2&quot; is not a number; mend the mesh</source>
        <translation>вершина %1 в «%2» — не число; исправьте меш</translation>
    </message>
    <message>
        <source>the cache holds no positions of a mesh; create a geometry cache in Maya</source>
        <translation>в кэше нет позиций вершин меша; создайте в Maya кэш геометрии</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is not a number of ticks; export the cache again</source>
        <translation>%1=&quot;%2&quot; — не число тактов; экспортируйте кэш заново</translation>
    </message>
    <message>
        <source>the cache format &quot;%1&quot; is unknown; export it as mcc or mcx</source>
        <translation>формат кэша «%1» неизвестен; экспортируйте его как mcc или mcx</translation>
    </message>
    <message>
        <source>frames are missing from the cache, the first being frame %1 in %2; export it again</source>
        <translation>в кэше не хватает кадров, первый из них — кадр %1 в %2; экспортируйте его заново</translation>
    </message>
    <message>
        <source>the cache has no samples; export it again</source>
        <translation>в кэше нет отсчётов; экспортируйте его заново</translation>
    </message>
    <message>
        <source>Maya geometry caches</source>
        <translation>Кэши геометрии Maya</translation>
    </message>
    <message>
        <source>Maya scene, by a MEL script (untried)</source>
        <translation>Сцена Maya, скриптом MEL (не проверено)</translation>
    </message>
    <message>
        <source>normal and emission maps, and vertex colours</source>
        <translation>карты нормалей и свечения, цвета вершин</translation>
    </message>
    <message>
        <source>Maya options</source>
        <translation>Параметры Maya</translation>
    </message>
    <message>
        <source>Maya has no rate of %1 frames a second; set the project&apos;s to one such as 24, 25, 30 or 60</source>
        <translation>в Maya нет частоты %1 кадр/с; задайте в проекте, например, 24, 25, 30 или 60</translation>
    </message>
    <message>
        <source>only Maya can read its scenes; there, load the objExport plug-in, select the mesh, choose File &gt; Export Selection with the type OBJexport, and save the OBJ beside the caches</source>
        <translation>сцены Maya читает только Maya; загрузите в ней плагин objExport, выделите меш, выберите File &gt; Export Selection с типом OBJexport и сохраните OBJ рядом с кэшами</translation>
    </message>
    <message>
        <source>a cache has no faces, and no mesh lies beside it; put the mesh&apos;s OBJ in its folder, or add it to a model as a clip file</source>
        <translation>в кэше нет граней, а рядом нет меша; положите OBJ меша в его папку или добавьте кэш к модели как файл клипа</translation>
    </message>
    <message>
        <source>the game cannot read a file that starts with a byte order mark; save it without</source>
        <translation>игра не читает файлы, начинающиеся с метки порядка байтов (BOM); сохраните без неё</translation>
    </message>
    <message>
        <source>the file ends where %1 should follow; it is cut short</source>
        <translation>файл кончается там, где ожидается %1; он обрезан</translation>
    </message>
    <message>
        <source>%1 should follow, and not &quot;%2&quot;</source>
        <translation>ожидается %1, а не «%2»</translation>
    </message>
    <message>
        <source>the comment is not closed; add */</source>
        <translation>комментарий не закрыт; добавьте */</translation>
    </message>
    <message>
        <source>the game cannot read a comment just before a number; move the comment</source>
        <translation>игра не читает комментарий прямо перед числом; перенесите комментарий</translation>
    </message>
    <message>
        <source>the string has an escape that the game aborts on; write a backslash twice, and leave out any quote</source>
        <translation>в строке есть escape-последовательность, на которой игра вылетает; удвойте обратную косую черту и уберите кавычки</translation>
    </message>
    <message>
        <source>a field&apos;s name or &quot;}&quot;</source>
        <translation>имя поля или «}»</translation>
    </message>
    <message>
        <source>the array&apos;s count is %1, but it has %2 elements; correct the count</source>
        <translation>размер массива указан как %1, а элементов в нём %2; исправьте размер</translation>
    </message>
    <message>
        <source>an element or &quot;}&quot;</source>
        <translation>элемент или «}»</translation>
    </message>
    <message>
        <source>the name %1 holds a quote, which the game cannot read; remove it</source>
        <translation>в имени %1 есть кавычка, которую игра не прочтёт; уберите её</translation>
    </message>
    <message>
        <source>the name %1 has a character that Windows-1251 lacks; replace it</source>
        <translation>в имени %1 есть символ, которого нет в Windows-1251; замените его</translation>
    </message>
    <message>
        <source>the file lacks the array &quot;types&quot; within &quot;%1&quot;, so it is no library</source>
        <translation>в файле нет массива «types» внутри «%1», поэтому это не библиотека</translation>
    </message>
    <message>
        <source>the library that is there has %1 entries that this one lacks; export a mod instead, or into another folder</source>
        <translation>в имеющейся там библиотеке есть записи (%1 шт.), которых нет в этой; экспортируйте мод или выберите другую папку</translation>
    </message>
    <message>
        <source>the chain sets came from no library; open the game&apos;s AttributeLibrary, or export them</source>
        <translation>наборы цепочек взяты не из библиотеки; откройте AttributeLibrary игры или экспортируйте их</translation>
    </message>
    <message>
        <source>%1 should be a count and then structs; correct it</source>
        <translation>в %1 ожидается количество, а за ним структуры; исправьте это</translation>
    </message>
    <message>
        <source>%1 is repeated, and the game takes the first; this one stays in the file as it is</source>
        <translation>%1 повторяется, и игра берёт первую запись; эта остаётся в файле как есть</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no unit; give the set an entry such as SOLDIER or FRAME@EXODUS0</source>
        <translation>«%1» не называет юнит; задайте набору запись библиотеки, например SOLDIER или FRAME@EXODUS0</translation>
    </message>
    <message>
        <source>it needs a name of its own; rename it</source>
        <translation>нужно уникальное имя; переименуйте</translation>
    </message>
    <message>
        <source>in the channel %1, </source>
        <translation>в канале %1: </translation>
    </message>
    <message>
        <source>the mesh &quot;%1&quot; has no faces, or its faces, vertices, normals and UVs do not fit each other; export it again</source>
        <translation>у меша «%1» нет граней либо его грани, вершины, нормали и UV не согласованы; экспортируйте его заново</translation>
    </message>
    <message>
        <source>this is no binary M3D file of Perimeter&apos;s; export it again</source>
        <translation>это не двоичный файл M3D «Периметра»; экспортируйте его заново</translation>
    </message>
    <message>
        <source>its version is %1, and the game reads none above 3</source>
        <translation>версия файла — %1, а игра не читает версии выше 3</translation>
    </message>
    <message>
        <source>a scene should begin here; the file is damaged</source>
        <translation>здесь должна начинаться сцена; файл повреждён</translation>
    </message>
    <message>
        <source>the file ends too soon; it is cut short</source>
        <translation>файл кончается слишком рано; он обрезан</translation>
    </message>
    <message>
        <source>its blocks nest deeper than the limit of %1 levels</source>
        <translation>вложенность блоков превышает предел (уровней: %1)</translation>
    </message>
    <message>
        <source>the tag %1 is unknown; the file is damaged</source>
        <translation>неизвестный тег %1; файл повреждён</translation>
    </message>
    <message>
        <source>a field needs %1 bytes, and %2 remain; the file is cut short or damaged</source>
        <translation>полю нужно байт: %1, а осталось: %2; файл обрезан или повреждён</translation>
    </message>
    <message>
        <source>a field holds a number that is not finite; the file is damaged</source>
        <translation>в поле бесконечность или не число; файл повреждён</translation>
    </message>
    <message>
        <source>a string lacks one of its quotes; the file is damaged</source>
        <translation>у строки нет одной из кавычек; файл повреждён</translation>
    </message>
    <message>
        <source>the name %1 is longer than 254 characters, or has one that Windows-1251 lacks; change it</source>
        <translation>имя %1 длиннее 254 символов или содержит символ, которого нет в Windows-1251; измените его</translation>
    </message>
    <message>
        <source>%1 has vertex colours, which the game&apos;s models cannot hold</source>
        <translation>у %1 есть цвета вершин, а модели игры их не поддерживают</translation>
    </message>
    <message>
        <source>%1 has emission maps, which the game&apos;s models cannot hold</source>
        <translation>у %1 есть карты свечения, а модели игры их не поддерживают</translation>
    </message>
    <message>
        <source>%1 has logic nodes but no &quot;logic bound&quot; box, by which the game sizes it; add one</source>
        <translation>у %1 есть логические узлы, но нет бокса «logic bound», по которому игра задаёт размер; добавьте его</translation>
    </message>
    <message>
        <source>Textures as</source>
        <translation>Тип текстур</translation>
    </message>
    <message>
        <source>The file format of the textures that are written afresh.</source>
        <translation>Тип текстур, которые записываются заново. </translation>
    </message>
    <message>
        <source>M3D options</source>
        <translation>Параметры M3D</translation>
    </message>
    <message>
        <source>Bump scale</source>
        <translation>Сила рельефа</translation>
    </message>
    <message>
        <source>How steep the model&apos;s height maps are. A normal map is not affected.</source>
        <translation>Крутизна карт высот модели. На карту нормалей не влияет.</translation>
    </message>
    <message>
        <source>The model&apos;s own, or 1</source>
        <translation>Как в модели или 1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has morphs or a cache, and an M3D has rigid parts only; export the model without</source>
        <translation>у «%1» есть морфы или кэш, а в M3D бывают только жёсткие части; экспортируйте модель без них</translation>
    </message>
    <message>
        <source>the material &quot;%1&quot; has too many vertices for an M3D: %2, where the limit is %3; simplify its meshes, or share them among more materials</source>
        <translation>у материала «%1» слишком много вершин для M3D: %2 при пределе %3; упростите его меши или распределите их по нескольким материалам</translation>
    </message>
    <message>
        <source>%1 has been reworked, so it is written afresh, without its highlights, reflections and other races&apos; textures</source>
        <translation>модель %1 переработана, поэтому записывается заново, без бликов, отражений и текстур других рас</translation>
    </message>
    <message>
        <source>These are the channels that the model has kept from its last export.</source>
        <translation>Это каналы, сохранённые в модели с последнего экспорта.</translation>
    </message>
    <message>
        <source>These are the channels of the file that is being replaced.</source>
        <translation>Это каналы заменяемого файла.</translation>
    </message>
    <message>
        <source>Each clip is a channel. To cut a long take, add a row for each of its parts.</source>
        <translation>Каждый клип — это канал. Чтобы разрезать длинную анимацию, добавьте по строке на каждую её часть.</translation>
    </message>
    <message>
        <source> The model is written where its file has it, and at that size.</source>
        <translation> Модель записывается в том же положении и размере, что и в её файле.</translation>
    </message>
    <message>
        <source>the scene has no channel with anything in it; export it again</source>
        <translation>в сцене нет ни одного непустого канала; экспортируйте её заново</translation>
    </message>
    <message>
        <source>the channel&apos;s %1 samples pass the limit of %2, or that of %3 matrices in a file; export fewer</source>
        <translation>число отсчётов канала (%1) превышает предел %2 или предел числа матриц в файле (%3); экспортируйте меньше</translation>
    </message>
    <message>
        <source>the node &quot;%1&quot; is left out, since the game needs each to have a name of its own</source>
        <translation>узел «%1» пропущен: игре нужно, чтобы у каждого узла было уникальное имя</translation>
    </message>
    <message>
        <source>the parent &quot;%1&quot; does not come before the node &quot;%2&quot;, which the game would refuse</source>
        <translation>родитель «%1» не стоит перед узлом «%2», и игра этого не примет</translation>
    </message>
    <message>
        <source>the mesh &quot;%1&quot; names a material that the file lacks; export it again</source>
        <translation>меш «%1» ссылается на материал, которого нет в файле; экспортируйте его заново</translation>
    </message>
    <message>
        <source>the path %1 leads out of the game&apos;s folder; give one within it</source>
        <translation>путь %1 ведёт за пределы папки игры; укажите путь внутри неё</translation>
    </message>
    <message>
        <source>no entry of the library has changed, so the mod has none</source>
        <translation>ни одна запись библиотеки не изменилась, поэтому в моде их нет</translation>
    </message>
    <message>
        <source>Mod options</source>
        <translation>Параметры мода</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>The mod&apos;s name. Mods load in alphabetical order of their names.</source>
        <translation>Имя мода. Моды загружаются в алфавитном порядке имён.</translation>
    </message>
    <message>
        <source>The folder&apos;s</source>
        <translation>Как у папки</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Версия</translation>
    </message>
    <message>
        <source>The mod&apos;s version.</source>
        <translation>Версия мода.</translation>
    </message>
    <message>
        <source>its entry needs nodes that the model lacks: &quot;%1&quot;; add them to the model, as Add Turret Rig does</source>
        <translation>записи библиотеки нужны узлы, которых нет в модели: «%1»; добавьте их в модель, как это делает «Добавить риг башни»</translation>
    </message>
    <message>
        <source>Perimeter library</source>
        <translation>Библиотека «Периметра»</translation>
    </message>
    <message>
        <source>Perimeter mod</source>
        <translation>Мод «Периметра»</translation>
    </message>
    <message>
        <source>Perimeter model</source>
        <translation>Модель «Периметра»</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is unknown to the game, which would silently take %2 for it; choose one of its own, or smooth timing</source>
        <translation>игра не знает имени «%1» и молча заменит его на %2; выберите одно из её имён или сглаженный тайминг</translation>
    </message>
    <message>
        <source>the clip &quot;%1&quot; has upper-case letters, so the game never finds it; write it in lower case</source>
        <translation>в имени клипа «%1» есть заглавные буквы, поэтому игра его не найдёт; запишите его строчными</translation>
    </message>
    <message>
        <source>the belligerent &quot;%1&quot; is unknown to the game; use one of %2</source>
        <translation>игра не знает фракции «%1»; возьмите одну из: %2</translation>
    </message>
    <message>
        <source>the library has no entry &quot;%1&quot; to copy; name another</source>
        <translation>в библиотеке нет записи «%1» для копирования; укажите другую</translation>
    </message>
    <message>
        <source>the unit &quot;%1&quot; is unknown to the game, which would silently take it for the Core; name one of its own, such as SOLDIER</source>
        <translation>игра не знает юнита «%1» и молча примет его за Ядро; укажите один из её юнитов, например SOLDIER</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no effect; rename it, with one of the game&apos;s libraries and an effect in that</source>
        <translation>«%1» не называет эффект; переименуйте, указав одну из библиотек игры и эффект в ней</translation>
    </message>
    <message>
        <source>the game has no such race, so the skin is not exported; name it one of %1</source>
        <translation>в игре нет такой расы, поэтому скин не экспортируется; дайте ему одно из имён: %1</translation>
    </message>
    <message>
        <source>an earlier set is written as %1, so this one is not exported; give it another entry</source>
        <translation>как %1 уже записывается другой набор, поэтому этот не экспортируется; задайте ему другую запись</translation>
    </message>
    <message>
        <source>there is no library, and no chain set with the game&apos;s timing, to export</source>
        <translation>для экспорта нет ни библиотеки, ни набора цепочек с игровым таймингом</translation>
    </message>
    <message>
        <source>%1 is left out; give it the game&apos;s timing, a library and an entry of its own</source>
        <translation>набор %1 пропущен; задайте ему игровой тайминг, библиотеку и собственную запись</translation>
    </message>
    <message>
        <source>%1 is no unit of the game&apos;s, which would take it for the Core and lose that; give the set %2 an entry such as SOLDIER</source>
        <translation>юнита %1 в игре нет: она примет его за Ядро и потеряет настоящее; задайте набору %2 запись библиотеки, например SOLDIER</translation>
    </message>
    <message>
        <source>two different files would both be %1; export them one at a time, or give them different paths</source>
        <translation>два разных файла получили бы путь %1; экспортируйте их по одному или задайте разные пути</translation>
    </message>
    <message>
        <source>%1 should be %2; correct it</source>
        <translation>в %1 ожидается %2; исправьте это</translation>
    </message>
    <message>
        <source>a name on one line</source>
        <translation>имя в одну строку</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true или false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>целое число</translation>
    </message>
    <message>
        <source>the game cannot read &quot;%1&quot; as one of its names; choose one of them</source>
        <translation>игра не распознаёт «%1» как одно из своих имён; выберите одно из них</translation>
    </message>
    <message>
        <source>Legacy shows a body and a cab only, so %1 is without its further models</source>
        <translation>Legacy показывает только кузов и кабину, поэтому %1 остаётся без дополнительных моделей</translation>
    </message>
    <message>
        <source>%1 has no model, so only its animations are written</source>
        <translation>у %1 нет модели, поэтому записываются только анимации</translation>
    </message>
    <message>
        <source>Legacy animates no lights, so %1 is without them</source>
        <translation>Legacy не анимирует источники света, поэтому %1 остаётся без них</translation>
    </message>
    <message>
        <source>%1 gets a plain config with guessed masses, and no couplings or brakes; to clone a working vehicle&apos;s, choose it as the set&apos;s Config</source>
        <translation>%1 получает простой конфиг с примерными массами, без сцепок и тормозов; чтобы клонировать конфиг рабочей ПЕ, выберите его в поле «Конфиг» набора</translation>
    </message>
    <message>
        <source>%1 will no longer name the model %2</source>
        <translation>%1 больше не будет ссылаться на модель %2</translation>
    </message>
    <message>
        <source>%1 is there already, and lacks some of what %2 has; to clone that afresh, first revert the install or delete the file</source>
        <translation>%1 уже существует, и в нём есть не всё, что есть в %2; чтобы клонировать заново, сначала откатите установку или удалите файл</translation>
    </message>
    <message>
        <source>%1 has wheels on %2 axles and its config&apos;s NumAxis is less, so the last of the C++ lines would read past its array; raise NumAxis</source>
        <translation>у %1 осей с колёсами: %2, а NumAxis в конфиге меньше, поэтому последние строки C++ выйдут за границу массива; увеличьте NumAxis</translation>
    </message>
    <message>
        <source>no node with a baked path has a name that starts so, and the game ignores the file; rename it</source>
        <translation>ни у одного узла с запечённой траекторией имя так не начинается, и игра игнорирует файл; переименуйте кривую</translation>
    </message>
    <message>
        <source>the node of this name is no transform, so the game cannot move it; name the transform above it</source>
        <translation>узел с этим именем — не трансформация, поэтому игра не может его двигать; укажите трансформацию над ним</translation>
    </message>
    <message>
        <source>the model spells it &quot;%1&quot;, which Windows forgives and Linux does not; rename it</source>
        <translation>в модели это имя пишется «%1»: Windows такое прощает, а Linux нет; переименуйте кривую</translation>
    </message>
    <message>
        <source>the model has no animation of this name, so the game ignores the file; rename it</source>
        <translation>в модели нет анимации с этим именем, поэтому игра игнорирует файл; переименуйте кривую</translation>
    </message>
    <message>
        <source>the model has no node of this name, so the game ignores the file; rename it</source>
        <translation>в модели нет узла с этим именем, поэтому игра игнорирует файл; переименуйте кривую</translation>
    </message>
    <message>
        <source>it has no name, so it is not exported; name it after its node</source>
        <translation>у кривой нет имени, поэтому она не экспортируется; назовите её по её узлу</translation>
    </message>
    <message>
        <source>an earlier curve has this name, so this one is not exported; name it after another node</source>
        <translation>это имя уже занято другой кривой, поэтому эта не экспортируется; назовите её по другому узлу</translation>
    </message>
    <message>
        <source>no file can have this name, so the game will not find it; rename the node</source>
        <translation>файл не может так называться, поэтому игра его не найдёт; переименуйте узел</translation>
    </message>
    <message>
        <source>no file on Windows can have this name; rename the node</source>
        <translation>в Windows файл не может так называться; переименуйте узел</translation>
    </message>
    <message>
        <source>its node has no transform of its own, so Current may not move it; move its pivot, or export an add-on, which gives each node one</source>
        <translation>у её узла нет своей трансформации, и Current может его не сдвинуть; сместите его опорную точку или экспортируйте дополнение: там она есть у каждого узла</translation>
    </message>
    <message>
        <source>several nodes have this name, and under Legacy only the last of them moves; rename the others</source>
        <translation>это имя носят несколько узлов, а в Legacy движется только последний; переименуйте остальные</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has signal %2 too, and under Legacy only the last one loaded moves; give each its own</source>
        <translation>у «%1» тоже сигнал %2, а в Legacy работает только кривая, загруженная последней; дайте каждой свой сигнал</translation>
    </message>
    <message>
        <source>only a curve set or a curve can be exported in this format</source>
        <translation>в этот формат экспортируется только набор кривых или кривая</translation>
    </message>
    <message>
        <source>the project has no curve set to export</source>
        <translation>в проекте нет набора кривых для экспорта</translation>
    </message>
    <message>
        <source>the set has no game folder; choose one in its properties, or export it</source>
        <translation>у набора нет папки игры; выберите её в его свойствах или экспортируйте его</translation>
    </message>
    <message>
        <source>it is left out, since %1</source>
        <translation>файл пропущен, так как %1</translation>
    </message>
    <message>
        <source>its name holds a control character</source>
        <translation>в его имени есть управляющий символ</translation>
    </message>
    <message>
        <source>the vehicle names no model, so there is nothing to open</source>
        <translation>у ПЕ не указана модель, поэтому открывать нечего</translation>
    </message>
    <message>
        <source>; open the config where it lies in the game</source>
        <translation>; откройте конфиг там, где он лежит в игре</translation>
    </message>
    <message>
        <source>the folder holds no animation&apos;s XML; choose one in data/animations</source>
        <translation>в папке нет XML-файлов анимаций; выберите папку в data/animations</translation>
    </message>
    <message>
        <source>it is nested past the limit of %1 levels</source>
        <translation>вложенность превышает предел (уровней: %1)</translation>
    </message>
    <message>
        <source>an index lies outside its array</source>
        <translation>индекс выходит за границы массива</translation>
    </message>
    <message>
        <source>the geometry from line %1 draws vertices that it does not have</source>
        <translation>геометрия со строки %1 рисует вершины, которых у неё нет</translation>
    </message>
    <message>
        <source>the model passes the limit of %L1 nodes, %L2 vertices or %3 levels; split it</source>
        <translation>модель превышает предел (узлов: %L1, вершин: %L2 или уровней: %3); разделите её</translation>
    </message>
    <message>
        <source>nodes of these classes are left out: %1</source>
        <translation>пропущены узлы этих классов: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a skin or morphs, and Legacy shows rigid parts only; export the model with each part hung on its bone</source>
        <translation>у «%1» есть скиннинг или морфы, а Legacy показывает только жёсткие части; экспортируйте модель, подвесив каждую часть к её кости</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands where %2 should</source>
        <translation>«%1» стоит там, где ожидается %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands where a number should</source>
        <translation>«%1» стоит там, где ожидается число</translation>
    </message>
    <message>
        <source>the model is damaged: %1; export or copy it again</source>
        <translation>модель повреждена: %1; экспортируйте или скопируйте её заново</translation>
    </message>
    <message>
        <source>Legacy has signals 0 to 499 only, and reads stray memory for any other; use a lower number</source>
        <translation>в Legacy есть только сигналы от 0 до 499, для прочих читается посторонняя память; возьмите номер поменьше</translation>
    </message>
    <message>
        <source>a negative signal always reads as 0; use another number</source>
        <translation>сигнал с отрицательным номером всегда читается как 0; возьмите другой номер</translation>
    </message>
    <message>
        <source>so short a Time makes the animation diverge; raise it</source>
        <translation>при таком малом значении «Время» анимация идёт вразнос; увеличьте его</translation>
    </message>
    <message>
        <source>with a Duration of 0 nothing moves; give it one</source>
        <translation>при Duration 0 ничего не движется; задайте значение</translation>
    </message>
    <message>
        <source>a negative Duration diverges; make it positive</source>
        <translation>при отрицательном Duration анимация идёт вразнос; задайте положительное</translation>
    </message>
    <message>
        <source>under Legacy a Duration of %1 diverges between 25 and %2 frames a second; lower it</source>
        <translation>в Legacy при Duration %1 анимация идёт вразнос на частоте от 25 до %2 кадр/с; уменьшите значение</translation>
    </message>
    <message>
        <source>the axis is zero, so nothing moves; choose one</source>
        <translation>ось нулевая, поэтому ничего не движется; выберите ось</translation>
    </message>
    <message>
        <source>the axis is zero, which makes Current lose the part; choose one</source>
        <translation>ось нулевая, из-за чего Current теряет часть; выберите ось</translation>
    </message>
    <message>
        <source>the axis is %1 long, which scales the travel under Legacy but not under Current; make it 1</source>
        <translation>длина оси равна %1: в Legacy это масштабирует ход, а в Current нет; сделайте её равной 1</translation>
    </message>
    <message>
        <source>with fewer than two points the part never moves; add some</source>
        <translation>если точек меньше двух, часть не движется; добавьте точки</translation>
    </message>
    <message>
        <source>with fewer than two points the brightness never changes, and under Legacy it is black; add some</source>
        <translation>если точек меньше двух, яркость не меняется, а в Legacy цвет чёрный; добавьте точки</translation>
    </message>
    <message>
        <source>Add points</source>
        <translation>Добавить точки</translation>
    </message>
    <message>
        <source>the points are not in order of Param, and the game does not sort them, so it passes some over</source>
        <translation>точки не упорядочены по Param, а игра их не сортирует и часть пропускает</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Упорядочить</translation>
    </message>
    <message>
        <source>the points at one end share a Param, so beyond them Legacy gives 0; move one of them</source>
        <translation>у точек на одном конце одинаковый Param, поэтому за ними Legacy даёт 0; сдвиньте одну из них</translation>
    </message>
    <message>
        <source>the curve falls, so the game jumps between its ends; make it rise, and turn the axis round</source>
        <translation>кривая убывает, поэтому игра скачет между её концами; сделайте её возрастающей и разверните ось</translation>
    </message>
    <message>
        <source>Turn round</source>
        <translation>Развернуть</translation>
    </message>
    <message>
        <source>the game cuts off whatever lies outside the first and the last value; keep the points between them</source>
        <translation>игра отсекает всё, что выходит за первое и последнее значения; держите точки между ними</translation>
    </message>
    <message>
        <source>under 25 frames a second Legacy moves nothing; raise the rate</source>
        <translation>при частоте ниже 25 кадр/с Legacy ничего не двигает; повысьте частоту</translation>
    </message>
    <message>
        <source>the file&apos;s root is not &lt;Config&gt;, so Legacy crashes on it and Current ignores it; it is kept as it is, so give it a type to write it afresh</source>
        <translation>корень файла — не &lt;Config&gt;, поэтому Legacy на нём вылетает, а Current его игнорирует; файл сохраняется как есть: чтобы записать его заново, задайте тип</translation>
    </message>
    <message>
        <source>the file has no section that the game knows, so nothing moves; it is kept as it is, so give it a type to write it afresh</source>
        <translation>в файле нет секций, известных игре, поэтому ничего не движется; файл сохраняется как есть: чтобы записать его заново, задайте тип</translation>
    </message>
    <message>
        <source>the file is UTF-16, which Legacy cannot read; write it afresh</source>
        <translation>файл в кодировке UTF-16, которую Legacy не читает; запишите его заново</translation>
    </message>
    <message>
        <source>the file is not well-formed XML (%1), so Current ignores it, though Legacy reads it</source>
        <translation>файл — некорректный XML (%1), поэтому Current его игнорирует, хотя Legacy читает</translation>
    </message>
    <message>
        <source>the file is not well-formed XML (%1), so Current loses the rest of it</source>
        <translation>файл — некорректный XML (%1), поэтому Current теряет его остаток</translation>
    </message>
    <message>
        <source>the file is not well-formed XML (%1), though both engines read all of it</source>
        <translation>файл — некорректный XML (%1), хотя оба движка читают его целиком</translation>
    </message>
    <message>
        <source>the set&apos;s engine does not know this type, so nothing happens; choose another type or engine</source>
        <translation>движок набора не знает этого типа, поэтому ничего не происходит; выберите другой тип или движок</translation>
    </message>
    <message>
        <source>the file has several sections, among which the engines choose differently, and only the first is edited here; keep one to a file</source>
        <translation>в файле несколько секций: движки выбирают из них по-разному, а здесь правится только первая; оставьте по одной на файл</translation>
    </message>
    <message>
        <source>KeyPoints inside the section are ignored; they belong beside it</source>
        <translation>элементы KeyPoint внутри секции игнорируются; их место рядом с ней</translation>
    </message>
    <message>
        <source>the point has no %1, so Legacy drops it and Current takes 0; give it one</source>
        <translation>у точки нет %1, поэтому Legacy её отбрасывает, а Current берёт 0; задайте значение</translation>
    </message>
    <message>
        <source>Use 0</source>
        <translation>Задать 0</translation>
    </message>
    <message>
        <source>Write afresh</source>
        <translation>Записать заново</translation>
    </message>
    <message>
        <source>both engines read &quot;%1&quot; as %2; write it plainly</source>
        <translation>оба движка читают «%1» как %2; запишите это однозначно</translation>
    </message>
    <message>
        <source>Legacy reads &quot;%1&quot; as %2, and Current as %3; write it plainly</source>
        <translation>Legacy читает «%1» как %2, а Current — как %3; запишите это однозначно</translation>
    </message>
    <message>
        <source>RRS animations</source>
        <translation>Анимации RRS</translation>
    </message>
    <message>
        <source>RRS add-on</source>
        <translation>Дополнение RRS</translation>
    </message>
    <message>
        <source>C++ header of signals</source>
        <translation>Заголовок C++ с сигналами</translation>
    </message>
    <message>
        <source>OpenSceneGraph text</source>
        <translation>Текст OpenSceneGraph</translation>
    </message>
    <message>
        <source>the file has no section Vehicle; choose a config in cfg/vehicles</source>
        <translation>в файле нет секции Vehicle; выберите конфиг в cfg/vehicles</translation>
    </message>
    <message>
        <source>USD options</source>
        <translation>Параметры USD</translation>
    </message>
    <message>
        <source>USD</source>
        <translation>USD</translation>
    </message>
    <message>
        <source>normal maps</source>
        <translation>карты нормалей</translation>
    </message>
    <message>
        <source>the index.html in the folder is left as it was, and does not show this export</source>
        <translation>index.html в папке оставлен как был и не показывает этот экспорт</translation>
    </message>
    <message>
        <source>VAT options</source>
        <translation>Параметры VAT</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Веб-страница</translation>
    </message>
    <message>
        <source>Whether index.html is written. The page holds a copy of all the data, so it plays straight from disk.</source>
        <translation>Записывать ли index.html. В нём копия всех данных, поэтому он работает прямо с диска.</translation>
    </message>
    <message>
        <source>normal and emission maps</source>
        <translation>карты нормалей и свечения</translation>
    </message>
    <message>
        <source>this graphics driver&apos;s limit is %1 pixels on a side; use a smaller size</source>
        <translation>предел этого графического драйвера — %1 пикс. по стороне; уменьшите размер</translation>
    </message>
    <message>
        <source>the graphics driver drew no picture; try a smaller size</source>
        <translation>графический драйвер не выдал изображения; попробуйте меньший размер</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no mesh of its own; choose another node</source>
        <translation>у «%1» нет своего меша; выберите другой узел</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a skin or morphs; change it in its file instead</source>
        <translation>у «%1» есть скиннинг или морфы; измените его в исходном файле</translation>
    </message>
    <message>
        <source>on</source>
        <translation>вкл</translation>
    </message>
    <message>
        <source>off</source>
        <translation>выкл</translation>
    </message>
    <message>
        <source>its default</source>
        <translation>значение по умолчанию</translation>
    </message>
    <message>
        <source>The current frame</source>
        <translation>Текущий кадр</translation>
    </message>
    <message>
        <source>Nothing was collected.</source>
        <translation>Ничего не собрано.</translation>
    </message>
    <message>
        <source>Collect Files</source>
        <translation>Собрать файлы</translation>
    </message>
    <message>
        <source>Files collected: %1.</source>
        <translation>Собрано файлов: %1.</translation>
    </message>
    <message>
        <source>Collecting files…</source>
        <translation>Сбор файлов…</translation>
    </message>
    <message>
        <source>Nothing was written back into %1.</source>
        <translation>В %1 ничего не записано.</translation>
    </message>
    <message>
        <source>There is no write-back to revert, or a later install must be reverted first.</source>
        <translation>Откатывать нечего, либо сначала нужно откатить более позднюю установку.</translation>
    </message>
    <message>
        <source>the project uses no file in this folder, so it was not collected</source>
        <translation>проект не использует файлов из этой папки, поэтому она не собрана</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>действие отменено</translation>
    </message>
    <message>
        <source>the Problems dock lists %1, which the game may show too</source>
        <translation>на панели «Проблемы» записей: %1; они могут проявиться и в игре</translation>
    </message>
    <message>
        <source>%1 keeps its config&apos;s wheel diameter of %2 m, not the %3 m of the preview; set Wheel diameter to write your own</source>
        <translation>%1 сохраняет диаметр колеса из своего конфига, %2 м, а не %3 м, как в предпросмотре; задайте «Диаметр колеса», чтобы записать свой</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Ничего не найдено.</translation>
    </message>
    <message>
        <source>Shows the percentage even without a terminal.</source>
        <translation>Показывает проценты и без терминала.</translation>
    </message>
    <message>
        <source>Render Vi&amp;deo…</source>
        <translation>Снять вид&amp;ео…</translation>
    </message>
    <message>
        <source>Draw the battle as an MP4 film or PNG pictures</source>
        <translation>Сохранить бой как фильм MP4 или изображения PNG</translation>
    </message>
    <message>
        <source>the renderer stopped without a reason; try a smaller size</source>
        <translation>рендеринг прервался без объяснения; попробуйте меньший размер</translation>
    </message>
    <message>
        <source>Rendering %1…</source>
        <translation>Съёмка %1…</translation>
    </message>
    <message>
        <source>Rendered %1.</source>
        <translation>Снято: %1.</translation>
    </message>
    <message>
        <source>The video was not finished.</source>
        <translation>Видео не закончено.</translation>
    </message>
    <message>
        <source>Draws a project with errors, as the editor shows it.</source>
        <translation>Рисует проект с ошибками так, как его показывает редактор.</translation>
    </message>
    <message>
        <source>The project has errors, which are listed under Problems. Go on with it as the view shows it?</source>
        <translation>В проекте есть ошибки, они перечислены на панели «Проблемы». Продолжить с ним в том виде, как он показан?</translation>
    </message>
    <message>
        <source>the game cannot read UTF-16; save the file as ANSI</source>
        <translation>игра не читает UTF-16; сохраните файл в ANSI</translation>
    </message>
    <message>
        <source>the game cannot read UTF-16, and Windows-1251 lacks a character of this line; remove that, and save the file as ANSI</source>
        <translation>игра не читает UTF-16, а одного из символов этой строки нет в Windows-1251; уберите его и сохраните файл в ANSI</translation>
    </message>
    <message>
        <source>This file is in UTF-16, and will be converted to the game&apos;s encoding.</source>
        <translation>Этот файл сохранён в UTF-16 и будет переведён в кодировку игры.</translation>
    </message>
    <message>
        <source>encoding</source>
        <translation>кодировка</translation>
    </message>
    <message>
        <source>A file in UTF-16 that is not listed here stays so, and the game cannot read it.</source>
        <translation>Файл в UTF-16, которого нет в этом списке, не изменится, и игра его не прочтёт.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>и ещё %1</translation>
    </message>
    <message>
        <source>Replaces even other people&apos;s files, and edits that collide.</source>
        <translation>Заменяет даже чужие файлы и правки, которые расходятся с проектом.</translation>
    </message>
    <message>
        <source>; --force writes it anyway</source>
        <translation>; с --force файл всё равно будет записан</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>стандартный вывод</translation>
    </message>
    <message>
        <source>%1 is a collected copy of the game&apos;s file; use Game ▸ Install instead</source>
        <translation>%1 — собранная копия файла игры; используйте Игра ▸ Установить</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>удалить</translation>
    </message>
    <message>
        <source>Files to add: %1. To replace or remove: %2. The same already: %3. Game ▸ Revert undoes an install.</source>
        <translation>Файлов добавить: %1. Заменить или удалить: %2. Уже совпадают: %3. Игра ▸ Откатить отменяет установку.</translation>
    </message>
    <message>
        <source>an earlier run was cut short before it replaced this file, which has changed since and stays so</source>
        <translation>прошлый запуск прервался, не заменив этот файл; с тех пор файл изменился и оставлен как есть</translation>
    </message>
    <message>
        <source>an earlier run was cut short while it replaced files here, and the rest have now been put in place</source>
        <translation>прошлый запуск прервался, заменяя здесь файлы; остальные теперь поставлены на место</translation>
    </message>
    <message>
        <source>; some files have been replaced already, and the next run of Sandtable replaces the rest</source>
        <translation>; часть файлов уже заменена, остальные заменит следующий запуск Sandtable</translation>
    </message>
    <message>
        <source>cannot write the file, because the disk is full (%1); free some space, or choose another place</source>
        <translation>не удаётся записать файл: диск заполнен (%1); освободите место или выберите другое</translation>
    </message>
    <message>
        <source>cannot write the file, because the disk is full or limits the size of files (%1); choose another place</source>
        <translation>не удаётся записать файл: диск заполнен или ограничивает размер файлов (%1); выберите другое место</translation>
    </message>
    <message>
        <source>A copy of the game&apos;s files, used to tell later edits on disk apart from the project&apos;s own changes.</source>
        <translation>Копия файлов игры, по которой позднейшие правки на диске отличаются от правок проекта.</translation>
    </message>
    <message>
        <source>the project no longer has this file, but it has been edited on disk; move it away</source>
        <translation>этого файла больше нет в проекте, но на диске он изменён; перенесите его в другое место</translation>
    </message>
    <message>
        <source>this line has been changed both in the file and in the project; make the two agree, or import the file again</source>
        <translation>эта строка изменена и в файле, и в проекте; согласуйте их или импортируйте файл заново</translation>
    </message>
    <message>
        <source>the game could not read the file with both its own changes and the project&apos;s; import the file again</source>
        <translation>игра не прочтёт файл, если совместить его правки с правками проекта; импортируйте файл заново</translation>
    </message>
    <message>
        <source>%1 keeps changes that were made in it and that the project lacks; delete the file to have it written afresh</source>
        <translation>в %1 сохранены правки, которых нет в проекте; удалите файл, чтобы он был записан заново</translation>
    </message>
    <message>
        <source>no file or folder on Windows can be named &quot;%1&quot;; choose another name</source>
        <translation>в Windows файл или папка не могут называться «%1»; выберите другое имя</translation>
    </message>
    <message>
        <source>another file has this name in another letter case, and Windows cannot hold both; rename one</source>
        <translation>другой файл носит это же имя в другом регистре, а Windows не различает их; переименуйте один из них</translation>
    </message>
    <message>
        <source> (these are in conflict too: %1)</source>
        <translation> (конфликты есть и в этих файлах: %1)</translation>
    </message>
    <message>
        <source>Sandtable did not write the file that is there; move it away, or choose another folder</source>
        <translation>файл, который там лежит, записан не в Sandtable; перенесите его или выберите другую папку</translation>
    </message>
    <message>
        <source>the file has been edited since Sandtable read or wrote it; move it away, or choose another folder</source>
        <translation>файл изменён после чтения или записи в Sandtable; перенесите его или выберите другую папку</translation>
    </message>
    <message>
        <source>this is the folder of an add-on; choose the game&apos;s own</source>
        <translation>это папка дополнения; выберите папку самой игры</translation>
    </message>
    <message>
        <source>The part that fills the slot. An empty name leaves the slot empty.</source>
        <translation>Часть, которая занимает слот. Пустое имя оставляет его пустым.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Пусто</translation>
    </message>
    <message>
        <source>%1 names files that were not found, and a missing one may stop the game: %2</source>
        <translation>%1 ссылается на ненайденные файлы, а без любого из них игра может остановиться: %2</translation>
    </message>
    <message>
        <source>the game has no entry %1 to start from; give the set an entry such as SOLDIER, or one to copy</source>
        <translation>в игре нет записи %1, с которой можно начать; укажите для набора запись вроде SOLDIER или запись для копирования</translation>
    </message>
    <message>
        <source>%1 needs the game&apos;s own entry to start from, or it would crash the game; install into the game, or import its AttributeLibrary</source>
        <translation>для %1 нужна исходная запись игры, иначе игра аварийно завершится; установите мод в игру или импортируйте её AttributeLibrary</translation>
    </message>
    <message>
        <source>the game never loads a mod named publish; choose another name</source>
        <translation>игра не загружает мод с именем publish; выберите другое имя</translation>
    </message>
    <message>
        <source>the game disables the mod until these files are moved out of it: %1</source>
        <translation>игра отключает мод, пока из него не убраны эти файлы: %1</translation>
    </message>
    <message>
        <source>the game disables a mod that holds %1; keep models in Resource\Models\Main, and make their textures TGA or PNG</source>
        <translation>игра отключает мод, в котором есть %1; храните модели в Resource\Models\Main, а их текстуры — в TGA или PNG</translation>
    </message>
    <message>
        <source>%1/%2 is not in the game&apos;s folder</source>
        <translation>%1/%2 нет в папке игры</translation>
    </message>
    <message>
        <source>no folder on Windows can have this name, so it is exported as %1; rename it</source>
        <translation>в Windows папка не может так называться, поэтому она экспортируется как %1; смените имя</translation>
    </message>
    <message>
        <source>Go ahead? What is on disk is then replaced, or removed if the project no longer has it.</source>
        <translation>Продолжить? Файл на диске будет заменён, а если в проекте его больше нет — удалён.</translation>
    </message>
    <message>
        <source>Ticking it writes what is shown below.</source>
        <translation>Если отметить файл, будет записано то, что показано ниже.</translation>
    </message>
    <message>
        <source>files that were there have been replaced or removed: %1; copies of them are in %2</source>
        <translation>лежавшие там файлы заменены или удалены: %1; их копии находятся в %2</translation>
    </message>
    <message>
        <source>%1 keeps changes that were made in it and that the project lacks</source>
        <translation>в %1 сохранены правки, которых нет в проекте</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>превышена дисковая квота</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>нет доступа</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>операция не разрешена</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>нет такого файла или папки</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>на диске нет места</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>диск доступен только для чтения</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>файл слишком велик</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>ошибка ввода-вывода</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>слишком длинное имя файла</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>это не папка</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>это папка</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>файл уже существует</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>открыто слишком много файлов</translation>
    </message>
    <message>
        <source>Device or resource busy</source>
        <translation>файл или диск занят</translation>
    </message>
    <message>
        <source>Too many levels of symbolic links</source>
        <translation>символические ссылки зациклены</translation>
    </message>
    <message>
        <source>Invalid argument</source>
        <translation>недопустимое имя или значение</translation>
    </message>
    <message>
        <source>Not a zip archive</source>
        <translation>это не архив zip</translation>
    </message>
    <message>
        <source>Zip archive inconsistent</source>
        <translation>структура архива нарушена</translation>
    </message>
    <message>
        <source>CRC error</source>
        <translation>контрольная сумма не совпадает</translation>
    </message>
    <message>
        <source>Premature end of file</source>
        <translation>файл обрывается</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Шкала времени</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>События</translation>
    </message>
    <message>
        <source>Chain Graph</source>
        <translation>Граф цепочек</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Баланс</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Клипы</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Шаблон</translation>
    </message>
    <message>
        <source>Chains and Curves</source>
        <translation>Цепочки и кривые</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Ключи</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Сигналы</translation>
    </message>
    <message>
        <source>Chain Sets</source>
        <translation>Наборы цепочек</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Сценарий</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Запросы</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Состав</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>Опоры</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Проблемы (%1)</translation>
    </message>
    <message>
        <source>Draw an army at random in a rectangle</source>
        <translation>Расставить армию случайно в прямоугольнике</translation>
    </message>
    <message>
        <source>Draw an army in a line</source>
        <translation>Расставить армию в линию</translation>
    </message>
    <message>
        <source>Draw an army in a circle</source>
        <translation>Расставить армию кругом</translation>
    </message>
    <message>
        <source>Draw an army in a grid</source>
        <translation>Расставить армию сеткой</translation>
    </message>
    <message>
        <source>Draw an army in a wedge</source>
        <translation>Расставить армию клином</translation>
    </message>
    <message>
        <source>Draw an army that follows a greyscale image</source>
        <translation>Расставить армию по полутоновому изображению</translation>
    </message>
    <message>
        <source>Paint an army</source>
        <translation>Рисовать армию кистью</translation>
    </message>
    <message>
        <source>Paint Army</source>
        <translation>Рисовать армию</translation>
    </message>
    <message>
        <source>Erase painted units</source>
        <translation>Стирать нарисованные юниты</translation>
    </message>
    <message>
        <source>Erase Units</source>
        <translation>Стереть юниты</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Поднять</translation>
    </message>
    <message>
        <source>Raise the ground</source>
        <translation>Поднять землю</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Опустить</translation>
    </message>
    <message>
        <source>Lower the ground</source>
        <translation>Опустить землю</translation>
    </message>
    <message>
        <source>Smooth</source>
        <comment>brush</comment>
        <translation>Сгладить</translation>
    </message>
    <message>
        <source>Smooth the ground</source>
        <translation>Сгладить землю</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Выровнять</translation>
    </message>
    <message>
        <source>Flatten the ground to the height where the stroke begins</source>
        <translation>Выровнять землю по высоте в начале мазка</translation>
    </message>
    <message>
        <source>Paint No-Go Area</source>
        <translation>Рисовать запретную зону</translation>
    </message>
    <message>
        <source>Paint a no-go area, which units go round; Ctrl clears it</source>
        <translation>Рисовать запретную зону, которую юниты обходят; с Ctrl — стирать</translation>
    </message>
    <message>
        <source>it adds &quot;%1&quot; to &lt;%2&gt;, which has that already</source>
        <translation>он добавляет «%1» в &lt;%2&gt;, где это уже есть</translation>
    </message>
    <message>
        <source>Mobile Unit</source>
        <translation>Подвижный юнит</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>Летающий</translation>
    </message>
    <message>
        <source>Building with Stages</source>
        <translation>Здание со стадиями</translation>
    </message>
    <message>
        <source>Keep Its Size</source>
        <translation>Оставить размер</translation>
    </message>
    <message>
        <source>the model is %1 m tall, so its file may be in another unit; should its height be %2 m?</source>
        <translation>высота модели — %1 м: возможно, файл в других единицах; сделать высоту %2 м?</translation>
    </message>
    <message>
        <source>Make it %1 m</source>
        <translation>Сделать %1 м</translation>
    </message>
    <message>
        <source>it is compressed KTX2</source>
        <translation>это сжатый KTX2</translation>
    </message>
    <message>
        <source>reading the model did not end within %1 s; copy it again, or export it as glTF</source>
        <translation>чтение модели не закончилось за %1 с; скопируйте её заново или экспортируйте в glTF</translation>
    </message>
    <message>
        <source>the model stopped its reader; copy it again, or export it as glTF</source>
        <translation>чтение модели прервалось; скопируйте её заново или экспортируйте в glTF</translation>
    </message>
    <message>
        <source>the heightmap is cut short; save or copy it again</source>
        <translation>карта высот обрезана; сохраните или скопируйте её заново</translation>
    </message>
    <message>
        <source>the EXR file is in colour, and only its red is taken for the height; save it in grey</source>
        <translation>файл EXR цветной, и высота берётся только из красного канала; сохраните его в оттенках серого</translation>
    </message>
    <message>
        <source>the EXR file cannot be read (%1); save or copy it again</source>
        <translation>файл EXR не читается (%1); сохраните или скопируйте его заново</translation>
    </message>
    <message>
        <source>big-endian</source>
        <translation>старший байт первым</translation>
    </message>
    <message>
        <source>little-endian</source>
        <translation>младший байт первым</translation>
    </message>
    <message>
        <source>%1, but it is smooth ground as %2; set its width and byte order</source>
        <translation>%1, но рельеф гладкий, если читать его как %2; задайте ширину и порядок байтов</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Читать как %1</translation>
    </message>
    <message>
        <source>the file&apos;s %1 bytes are not a square of heights</source>
        <translation>байты файла (%1) не образуют квадрата высот</translation>
    </message>
    <message>
        <source>the file&apos;s %1 bytes are not rows of %2 heights</source>
        <translation>байты файла (%1) не делятся на строки по %2 высот</translation>
    </message>
    <message>
        <source>%1; set its width, or export a PNG</source>
        <translation>%1; задайте ширину или экспортируйте PNG</translation>
    </message>
    <message>
        <source>the file looks like noise</source>
        <translation>файл похож на шум</translation>
    </message>
    <message>
        <source>A mesh, or a heightmap as an image, EXR or RAW: black is low, white is high, and the top row lies at −Z.</source>
        <translation>Меш или карта высот (изображение, EXR или RAW): чёрное — низ, белое — верх, верхняя строка лежит у −Z.</translation>
    </message>
    <message>
        <source>20, or the file&apos;s metres</source>
        <translation>20 или метры из файла</translation>
    </message>
    <message>
        <source>RAW width</source>
        <translation>Ширина RAW</translation>
    </message>
    <message>
        <source>The number of heights in each row of a RAW file.</source>
        <translation>Число высот в каждой строке файла RAW.</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Квадрат</translation>
    </message>
    <message>
        <source>Byte order</source>
        <translation>Порядок байтов</translation>
    </message>
    <message>
        <source>Which byte of each height comes first in a RAW file.</source>
        <translation>Какой байт высоты идёт первым в файле RAW.</translation>
    </message>
    <message>
        <source>Little-endian (Windows)</source>
        <translation>Младший (Windows)</translation>
    </message>
    <message>
        <source>Big-endian (Mac)</source>
        <translation>Старший (Mac)</translation>
    </message>
    <message>
        <source>the TIFF file is cut short, or its compression is not known; save it with LZW or ZIP compression</source>
        <translation>файл TIFF обрезан или сжат неизвестным способом; сохраните его со сжатием LZW или ZIP</translation>
    </message>
    <message>
        <source>a building&apos;s .def</source>
        <translation>.def здания</translation>
    </message>
    <message>
        <source>the model cannot be read (%1); copy it again, or export it as glTF</source>
        <translation>модель не читается (%1); скопируйте её заново или экспортируйте в glTF</translation>
    </message>
    <message>
        <source>vertices of the mesh &quot;%1&quot; follow more than %2 bones, and only the strongest are kept; limit their weights before you export it</source>
        <translation>на вершины меша «%1» влияет больше %2 костей, и оставлены только сильнейшие; ограничьте число весов перед экспортом</translation>
    </message>
    <message>
        <source>%1 triangles of the mesh &quot;%2&quot; have corners that are missing or are not numbers (NaN), and are left out; mend the mesh</source>
        <translation>в меше «%2» пропущены треугольники (%1 шт.) с отсутствующими или нечисловыми вершинами (NaN); исправьте меш</translation>
    </message>
    <message>
        <source>the model&apos;s vertices and keys are over the limit of %1 MiB; simplify it</source>
        <translation>вершины и ключи модели превышают предел в %1 МиБ; упростите её</translation>
    </message>
    <message>
        <source>the model has no triangles: %1</source>
        <translation>в модели нет треугольников: %1</translation>
    </message>
    <message>
        <source>big-endian FBX is not read; export the model again, as FBX 2014 or later</source>
        <translation>FBX со старшим байтом первым не читается; экспортируйте модель заново в FBX 2014 или новее</translation>
    </message>
    <message>
        <source>its braces do not match</source>
        <translation>фигурные скобки не согласованы</translation>
    </message>
    <message>
        <source>a value has no name</source>
        <translation>у значения нет имени</translation>
    </message>
    <message>
        <source>its %1 data cannot be unpacked</source>
        <translation>данные %1 не распаковываются</translation>
    </message>
    <message>
        <source>FBX of version %1 is not read; convert it to FBX 2011 or later, or to glTF</source>
        <translation>FBX версии %1 не читается; преобразуйте его в FBX 2011 или новее либо в glTF</translation>
    </message>
    <message>
        <source>it lacks its objects or their connections</source>
        <translation>в файле нет объектов или их связей</translation>
    </message>
    <message>
        <source>NURBS surfaces are left out; convert them to polygons</source>
        <translation>поверхности NURBS пропущены; преобразуйте их в полигоны</translation>
    </message>
    <message>
        <source>constraints move nothing here; bake the animation, and export it again</source>
        <translation>ограничители здесь ничего не двигают; запеките анимацию и экспортируйте заново</translation>
    </message>
    <message>
        <source>meshes that are hidden in the file are shown here; delete them before you export it, or untick them under Parts</source>
        <translation>скрытые в файле меши здесь показаны; удалите их перед экспортом или снимите флажки в списке частей</translation>
    </message>
    <message>
        <source>the skin and blend shapes of &quot;%1&quot; do not fit its polygons, and are left out; clean up the mesh</source>
        <translation>скин и морфы «%1» не соответствуют полигонам и пропущены; очистите меш</translation>
    </message>
    <message>
        <source>the hierarchy of the model&apos;s nodes is not understood; export it as glTF</source>
        <translation>иерархия узлов модели не распознана; экспортируйте модель в glTF</translation>
    </message>
    <message>
        <source>the dual quaternion skin of &quot;%1&quot; is blended linearly, so its joints may pinch; use linear skinning</source>
        <translation>скин «%1» на двойных кватернионах смешивается линейно, и суставы могут сминаться; используйте линейный скиннинг</translation>
    </message>
    <message>
        <source>an index is out of range</source>
        <translation>индекс вне диапазона</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has several skins, and only the first moves it; bind it to one skeleton</source>
        <translation>у «%1» несколько скинов, и действует только первый; привяжите меш к одному скелету</translation>
    </message>
    <message>
        <source>the clip &quot;%1&quot; has animation layers, and only the first plays; bake or merge the layers, and export it again</source>
        <translation>в клипе «%1» есть слои анимации, и играет только первый; запеките или объедините слои и экспортируйте заново</translation>
    </message>
    <message>
        <source>the clip &quot;%1&quot; has curves that repeat or go on beyond their keys, and here they stop; bake the animation, and export it again</source>
        <translation>в клипе «%1» есть кривые, которые повторяются или продолжаются за ключами, а здесь они останавливаются; запеките анимацию и экспортируйте заново</translation>
    </message>
    <message>
        <source>%1 is not a component type</source>
        <translation>%1 не является типом компонента</translation>
    </message>
    <message>
        <source>buffers[%1] is shorter than its data</source>
        <translation>buffers[%1] короче своих данных</translation>
    </message>
    <message>
        <source>%1[%2] does not exist</source>
        <translation>%1[%2] не существует</translation>
    </message>
    <message>
        <source>the clip &quot;%1&quot; has fewer values than keys</source>
        <translation>в клипе «%1» значений меньше, чем ключей</translation>
    </message>
    <message>
        <source>the model requires the glTF extension %1, which is not read; export it without that</source>
        <translation>модель требует расширение glTF %1, которое не читается; экспортируйте её без него</translation>
    </message>
    <message>
        <source>these glTF extensions are left out: %1; bake what they do into plain materials and keys, or do without</source>
        <translation>пропущены расширения glTF: %1; запеките их действие в обычные материалы и ключи или обойдитесь без них</translation>
    </message>
    <message>
        <source>skins[%1] has fewer matrices than joints</source>
        <translation>в skins[%1] матриц меньше, чем суставов</translation>
    </message>
    <message>
        <source>the material &quot;%1&quot; maps its textures in more than two ways, so some lie wrongly; bake them onto one UV set</source>
        <translation>материал «%1» накладывает текстуры более чем двумя способами, и некоторые лежат неверно; запеките их на одну развёртку</translation>
    </message>
    <message>
        <source>%1 of the mesh &quot;%2&quot; has too few values</source>
        <translation>в %1 меша «%2» слишком мало значений</translation>
    </message>
    <message>
        <source>the alpha of the vertex colours of &quot;%1&quot; is left out; bake it into a texture</source>
        <translation>альфа цветов вершин «%1» пропущена; запеките её в текстуру</translation>
    </message>
    <message>
        <source>points and lines are left out; convert them to a mesh</source>
        <translation>точки и линии пропущены; преобразуйте их в меш</translation>
    </message>
    <message>
        <source>the file has several scenes, and only its default one is read; export each to its own file</source>
        <translation>в файле несколько сцен, и читается только основная; экспортируйте каждую в отдельный файл</translation>
    </message>
    <message>
        <source>nodes[%1] has more than one parent</source>
        <translation>у nodes[%1] больше одного родителя</translation>
    </message>
    <message>
        <source>compressed KTX2 textures cannot be shown, though glTF exports keep them; export the model with PNG or JPEG textures to see them</source>
        <translation>сжатые текстуры KTX2 не показываются, но сохраняются при экспорте в glTF; чтобы увидеть их, экспортируйте модель с текстурами PNG или JPEG</translation>
    </message>
    <message>
        <source>Perimeter&apos;s Scripts/AttributeLibrary</source>
        <translation>Scripts/AttributeLibrary «Периметра»</translation>
    </message>
    <message>
        <source>an accessor reaches beyond bufferViews[%1]</source>
        <translation>аксессор выходит за пределы bufferViews[%1]</translation>
    </message>
    <message>
        <source>byte %1 is not the start of a value</source>
        <translation>байт %1 не является началом значения</translation>
    </message>
    <message>
        <source>The model is %1 m tall in its file. How many metres tall should it be?</source>
        <translation>Высота модели в файле — %1 м. Какой она должна быть, в метрах?</translation>
    </message>
    <message>
        <source>Set Height</source>
        <translation>Задать высоту</translation>
    </message>
    <message>
        <source>the file has only %1 of the model&apos;s bones, so the others stay at rest; export it from the same skeleton</source>
        <translation>в файле есть лишь часть костей модели (%1), и остальные остаются в покое; экспортируйте его с того же скелета</translation>
    </message>
    <message>
        <source>its clip &quot;%1&quot; replaces one from another clip file; rename either</source>
        <translation>его клип «%1» заменяет клип из другого файла клипов; переименуйте один из них</translation>
    </message>
    <message>
        <source>the file&apos;s vertex caches play only if you add their .xml files to the model as clip files</source>
        <translation>кэши вершин из файла играют, только если добавить их файлы .xml к модели как файлы клипов</translation>
    </message>
    <message>
        <source>%1 broke on frame %2</source>
        <translation>%1: обращена в бегство на кадре %2</translation>
    </message>
    <message>
        <source>Foot, archers and horse fight for a river</source>
        <translation>Пехота, лучники и конница бьются за брод</translation>
    </message>
    <message>
        <source>How does this unit fight? Each value can be changed later.</source>
        <translation>Как сражается этот юнит? Любое значение можно изменить позже.</translation>
    </message>
    <message>
        <source>Move Area</source>
        <translation>Переместить область</translation>
    </message>
    <message>
        <source>Resize Area</source>
        <translation>Изменить размер области</translation>
    </message>
    <message>
        <source>March in ranks to a front that you drag</source>
        <translation>Идти строем к фронту, который вы протянете мышью</translation>
    </message>
    <message>
        <source>Form Li&amp;ne…</source>
        <translation>Построиться в ли&amp;нию…</translation>
    </message>
    <message>
        <source>Form Colu&amp;mn…</source>
        <translation>Построиться в &amp;колонну…</translation>
    </message>
    <message>
        <source>Form Wed&amp;ge…</source>
        <translation>Построиться клино&amp;м…</translation>
    </message>
    <message>
        <source>Form S&amp;quare…</source>
        <translation>Построиться в кар&amp;е…</translation>
    </message>
    <message>
        <source>&amp;Shoot At…</source>
        <translation>Стрелять по &amp;цели…</translation>
    </message>
    <message>
        <source>Shoot at an enemy army or an area that you click</source>
        <translation>Стрелять по вражеской армии или области, по которой вы щёлкнете</translation>
    </message>
    <message>
        <source>They close to their range, and spread their shots over their aim.</source>
        <translation>Они подходят на дальность выстрела и распределяют огонь по цели.</translation>
    </message>
    <message>
        <source>An order can wait for an army to enter this area, or shoot at it.</source>
        <translation>Приказ может ждать, пока армия войдёт в эту область, или велеть стрелять по ней.</translation>
    </message>
    <message>
        <source>Move Front</source>
        <translation>Переместить фронт</translation>
    </message>
    <message>
        <source>Draw an area for a trigger, or to shoot at</source>
        <translation>Нарисовать область для условия или для стрельбы</translation>
    </message>
    <message>
        <source>Waiting, since friends have the gap ahead</source>
        <translation>Ждёт: проход впереди занят своими</translation>
    </message>
    <message>
        <source>Waiting behind friends who are in the way</source>
        <translation>Ждёт за своими, стоящими на пути</translation>
    </message>
    <message>
        <source>Standing ready to take a fallen man&apos;s place</source>
        <translation>Готов занять место павшего</translation>
    </message>
    <message>
        <source>Marching on a narrow front, to pass a gap</source>
        <translation>Идёт узким строем, чтобы миновать проход</translation>
    </message>
    <message>
        <source>Marching against %1</source>
        <translation>Наступает на армию «%1»</translation>
    </message>
    <message>
        <source>Marching as ordered</source>
        <translation>Идёт по приказу</translation>
    </message>
    <message>
        <source>Keeping his place in the ranks</source>
        <translation>Держит место в строю</translation>
    </message>
    <message>
        <source>Blocking a blow</source>
        <translation>Отражает удар</translation>
    </message>
    <message>
        <source>Reeling from a blow</source>
        <translation>Отшатнулся от удара</translation>
    </message>
    <message>
        <source>Fighting hand to hand</source>
        <translation>Бьётся врукопашную</translation>
    </message>
    <message>
        <source>Closing with an opponent</source>
        <translation>Сближается с противником</translation>
    </message>
    <message>
        <source>Thrown down by an impact</source>
        <translation>Сбит с ног</translation>
    </message>
    <message>
        <source>Holding his fire, as ordered</source>
        <translation>Не стреляет по приказу</translation>
    </message>
    <message>
        <source>Closing up to his place in the ranks</source>
        <translation>Догоняет своё место в строю</translation>
    </message>
    <message>
        <source>Loaded, and waiting for the volley</source>
        <translation>Зарядил и ждёт залпа</translation>
    </message>
    <message>
        <source>Bounding forward while others fire</source>
        <translation>Делает перебежку, пока другие стреляют</translation>
    </message>
    <message>
        <source>Running for cover</source>
        <translation>Бежит в укрытие</translation>
    </message>
    <message>
        <source>Firing from cover</source>
        <translation>Стреляет из укрытия</translation>
    </message>
    <message>
        <source>Waiting behind a wall, since the places to fire from are taken</source>
        <translation>Ждёт за стеной: места для стрельбы заняты</translation>
    </message>
    <message>
        <source>Moving away from friends who stand too near</source>
        <translation>Отходит от своих, стоящих слишком близко</translation>
    </message>
    <message>
        <source>Looking for a line of fire past a friend</source>
        <translation>Ищет линию огня мимо своего</translation>
    </message>
    <message>
        <source>Firing until his turn to bound forward</source>
        <translation>Стреляет, ожидая своей перебежки</translation>
    </message>
    <message>
        <source>Getting out of a vehicle&apos;s way</source>
        <translation>Уходит с пути машины</translation>
    </message>
    <message>
        <source>Scattering from a blast</source>
        <translation>Отбегает от взрыва</translation>
    </message>
    <message>
        <source>Fleeing, since his army has broken</source>
        <translation>Бежит: его армия разбита</translation>
    </message>
    <message>
        <source>Fleeing, as ordered</source>
        <translation>Бежит по приказу</translation>
    </message>
    <message>
        <source>Getting his breath after the flight</source>
        <translation>Переводит дух после бегства</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Боевой дух</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Условия</translation>
    </message>
    <message>
        <source>Rallied</source>
        <translation>Собралась вновь</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Стойко держится</translation>
    </message>
    <message>
        <source>Wavering from %1</source>
        <translation>Колеблется: %1</translation>
    </message>
    <message>
        <source>Broken by %1</source>
        <translation>Разбита: %1</translation>
    </message>
    <message>
        <source>%1: triggered %2</source>
        <translation>%1: сработало «%2»</translation>
    </message>
    <message>
        <source>%1 (never fired)</source>
        <translation>%1 (не сработало)</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Пресет</translation>
    </message>
    <message>
        <source>Apply Preset</source>
        <translation>Применить заготовку</translation>
    </message>
    <message>
        <source>Preset…</source>
        <translation>Заготовка…</translation>
    </message>
    <message>
        <source>Make it fight as infantry, archers, cavalry or the like</source>
        <translation>Сделать его пехотой, лучниками, конницей и т. п.</translation>
    </message>
    <message>
        <source>The middle of the area.</source>
        <translation>Середина области.</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Область</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>Области</translation>
    </message>
    <message>
        <source>The radius of the area.</source>
        <translation>Радиус области.</translation>
    </message>
    <message>
        <source>Where the middle of the army goes, or in ranks the middle of its front.</source>
        <translation>Куда идёт середина армии, а в строю — середина её фронта.</translation>
    </message>
    <message>
        <source>When the order starts, or begins to wait for its trigger.</source>
        <translation>Когда приказ начинается или начинает ждать своего условия.</translation>
    </message>
    <message>
        <source>The army to shoot at, or to charge after any waypoints.</source>
        <translation>Армия, по которой стрелять или которую атаковать после точек маршрута.</translation>
    </message>
    <message>
        <source>The area to shoot at, if there is no target.</source>
        <translation>Область, по которой стрелять, если цели нет.</translation>
    </message>
    <message>
        <source>Hold fire</source>
        <translation>Не стрелять</translation>
    </message>
    <message>
        <source>The army does not shoot during this order. It still strikes blows.</source>
        <translation>Во время этого приказа армия не стреляет. Удары она наносит по-прежнему.</translation>
    </message>
    <message>
        <source>The shape that an army in ranks takes.</source>
        <translation>Построение, которое принимает армия в строю.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Frontage</source>
        <translation>Ширина фронта</translation>
    </message>
    <message>
        <source>The width of a line or a column.</source>
        <translation>Ширина линии или колонны.</translation>
    </message>
    <message>
        <source>To suit the shape</source>
        <translation>По построению</translation>
    </message>
    <message>
        <source>Which way an army in ranks faces once it has arrived.</source>
        <translation>Куда смотрит армия в строю по прибытии.</translation>
    </message>
    <message>
        <source>As it arrives</source>
        <translation>Как придёт</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Построение</translation>
    </message>
    <message>
        <source>Shoot at %1</source>
        <translation>Стрелять по: %1</translation>
    </message>
    <message>
        <source>Form line</source>
        <translation>В линию</translation>
    </message>
    <message>
        <source>Form column</source>
        <translation>В колонну</translation>
    </message>
    <message>
        <source>Form wedge</source>
        <translation>Клином</translation>
    </message>
    <message>
        <source>Form square</source>
        <translation>В каре</translation>
    </message>
    <message>
        <source>it has nothing to shoot at, so the army holds; choose a target or an area</source>
        <translation>стрелять не по чему, поэтому армия стоит; выберите цель или область</translation>
    </message>
    <message>
        <source>an army cannot attack itself; choose another</source>
        <translation>армия не может атаковать себя; выберите другую</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Стрельба</translation>
    </message>
    <message>
        <source>when %1 makes contact</source>
        <translation>когда %1 вступит в бой</translation>
    </message>
    <message>
        <source>at %1% lost</source>
        <translation>при потерях %1%</translation>
    </message>
    <message>
        <source>when %1 has lost %2%</source>
        <translation>когда %1 потеряет %2%</translation>
    </message>
    <message>
        <source>when %1 breaks</source>
        <translation>когда %1 побежит</translation>
    </message>
    <message>
        <source>when %1 enters %2</source>
        <translation>когда %1 войдёт в %2</translation>
    </message>
    <message>
        <source>when %1 falls</source>
        <translation>когда %1 рухнет</translation>
    </message>
    <message>
        <source>Starts when</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>What the order waits for once its time has come.</source>
        <translation>Чего ждёт приказ, когда пришло его время.</translation>
    </message>
    <message>
        <source>Its time comes</source>
        <translation>В своё время</translation>
    </message>
    <message>
        <source>An army makes contact</source>
        <translation>Армия вступает в бой</translation>
    </message>
    <message>
        <source>An army takes losses</source>
        <translation>Армия несёт потери</translation>
    </message>
    <message>
        <source>An army breaks</source>
        <translation>Армия бежит</translation>
    </message>
    <message>
        <source>An army enters an area</source>
        <translation>Армия входит в область</translation>
    </message>
    <message>
        <source>A building falls</source>
        <translation>Здание рушится</translation>
    </message>
    <message>
        <source>Which army</source>
        <translation>Какая армия</translation>
    </message>
    <message>
        <source>The army that the order watches.</source>
        <translation>Армия, за которой следит приказ.</translation>
    </message>
    <message>
        <source>This army</source>
        <translation>Эта армия</translation>
    </message>
    <message>
        <source>Which area</source>
        <translation>Какая область</translation>
    </message>
    <message>
        <source>The area that any of the army&apos;s units enters.</source>
        <translation>Область, в которую входит любой юнит армии.</translation>
    </message>
    <message>
        <source>Which building</source>
        <translation>Какое здание</translation>
    </message>
    <message>
        <source>The building that loses half of its parts.</source>
        <translation>Здание, которое теряет половину частей.</translation>
    </message>
    <message>
        <source>The share of the army that must be dead. A rout that has this field waits for losses unless it is told otherwise.</source>
        <translation>Доля армии, которая должна погибнуть. Бегство с этим полем ждёт потерь, если не указано иное.</translation>
    </message>
    <message>
        <source>Then wait</source>
        <translation>Затем ждать</translation>
    </message>
    <message>
        <source>How long after the condition the order starts.</source>
        <translation>Через сколько времени после условия начинается приказ.</translation>
    </message>
    <message>
        <source>%1, after %2 s</source>
        <translation>%1, через %2 с</translation>
    </message>
    <message>
        <source>losses</source>
        <translation>потери</translation>
    </message>
    <message>
        <source>a threatened flank</source>
        <translation>угроза с фланга</translation>
    </message>
    <message>
        <source>an attack in the rear</source>
        <translation>удар в тыл</translation>
    </message>
    <message>
        <source>a charge</source>
        <translation>натиск</translation>
    </message>
    <message>
        <source>fleeing friends</source>
        <translation>бегство своих</translation>
    </message>
    <message>
        <source>the formation does not fit: %1% of it would stand off the terrain or on forbidden ground, so those men crowd in; move it or change its shape</source>
        <translation>строй не помещается: %1% его оказалось бы за краем местности или на запретной земле, и эти бойцы столпятся; передвиньте его или смените построение</translation>
    </message>
    <message>
        <source>only an army in ranks takes a shape, a frontage or a facing; set its tactics to ranks</source>
        <translation>построение, ширину фронта и направление принимает только армия в строю; задайте ей тактику «строй»</translation>
    </message>
    <message>
        <source>the order never starts: it waits on itself, or on another order that never starts; change a trigger</source>
        <translation>приказ никогда не начнётся: он ждёт сам себя или другой приказ, который не начнётся; измените условие</translation>
    </message>
    <message>
        <source>the order never starts, since %1</source>
        <translation>приказ никогда не начнётся, так как %1</translation>
    </message>
    <message>
        <source>no unit can break a building; give one damage to parts</source>
        <translation>ни один юнит не может разрушить здание; задайте кому-нибудь урон частям</translation>
    </message>
    <message>
        <source>the army that it watches has no units; choose another</source>
        <translation>в армии, за которой он следит, нет юнитов; выберите другую</translation>
    </message>
    <message>
        <source>the army that it watches never breaks; give that army morale</source>
        <translation>армия, за которой он следит, никогда не бежит; задайте ей боевой дух</translation>
    </message>
    <message>
        <source>the army that it watches only holds; give that army an order to move</source>
        <translation>армия, за которой он следит, только стоит; дайте ей приказ двигаться</translation>
    </message>
    <message>
        <source>its area is off the terrain; move the area</source>
        <translation>его область лежит за краем местности; передвиньте её</translation>
    </message>
    <message>
        <source>the order never starts, since it has no area; choose one</source>
        <translation>приказ никогда не начнётся, так как у него нет области; выберите её</translation>
    </message>
    <message>
        <source>the order never starts, since it has no building; choose one</source>
        <translation>приказ никогда не начнётся, так как у него нет здания; выберите его</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Тактика</translation>
    </message>
    <message>
        <source>A swarm runs at the nearest enemy. Ranks fight as a formation. Skirmishers spread out, and use cover.</source>
        <translation>Толпа бежит на ближайшего врага. Строй сражается как одно целое. Цепь рассредоточивается и пользуется укрытиями.</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>Толпа</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Цепь</translation>
    </message>
    <message>
        <source>Looseness</source>
        <translation>Вольность строя</translation>
    </message>
    <message>
        <source>How far men in ranks stray from their slots, in place, facing and timing.</source>
        <translation>Насколько бойцы в строю отклоняются от своих мест по положению, направлению и времени.</translation>
    </message>
    <message>
        <source>The share of losses at which an army that fights only to its front breaks.</source>
        <translation>Доля потерь, при которой бежит армия, сражающаяся только с фронта.</translation>
    </message>
    <message>
        <source>Never breaks</source>
        <translation>Никогда не бежит</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Рукопашная</translation>
    </message>
    <message>
        <source>The unit strikes blows at an opponent, in place of shooting.</source>
        <translation>Юнит наносит удары противнику вместо стрельбы.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Защита</translation>
    </message>
    <message>
        <source>The share of blows and arrows from the front that the unit stops.</source>
        <translation>Доля ударов и стрел спереди, которые юнит отражает.</translation>
    </message>
    <message>
        <source>Brace</source>
        <translation>Упор</translation>
    </message>
    <message>
        <source>While it stands, the unit meets a charge from the front with eight times its mass.</source>
        <translation>Стоя, юнит встречает натиск спереди с восьмикратной массой.</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>Залп</translation>
    </message>
    <message>
        <source>The army looses together, when most have loaded.</source>
        <translation>Армия стреляет разом, когда большинство зарядило.</translation>
    </message>
    <message>
        <source>Ballistic</source>
        <translation>Баллистика</translation>
    </message>
    <message>
        <source>Shots fly in a true arc under gravity, until they land.</source>
        <translation>Снаряды летят по настоящей дуге под действием тяжести, пока не упадут.</translation>
    </message>
    <message>
        <source>Strike at</source>
        <translation>Момент удара</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Пехота</translation>
    </message>
    <message>
        <source>Fight hand to hand in ranks, behind shields</source>
        <translation>Бьются врукопашную в строю, за щитами</translation>
    </message>
    <message>
        <source>Spearmen</source>
        <translation>Копейщики</translation>
    </message>
    <message>
        <source>Keep close ranks, reach further, and stop a charge</source>
        <translation>Держат плотный строй, достают дальше и останавливают натиск</translation>
    </message>
    <message>
        <source>Archers</source>
        <translation>Лучники</translation>
    </message>
    <message>
        <source>Loose volleys over their own men</source>
        <translation>Пускают залпы поверх своих</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Конница</translation>
    </message>
    <message>
        <source>Charge in, and throw men down</source>
        <translation>Врезается в строй и сбивает с ног</translation>
    </message>
    <message>
        <source>Riflemen</source>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>Spread out, take cover, and advance by bounds</source>
        <translation>Рассредоточиваются, укрываются и наступают перебежками</translation>
    </message>
    <message>
        <source>Turns wide, and fires shells from a turret</source>
        <translation>Поворачивает по широкой дуге и стреляет снарядами из башни</translation>
    </message>
    <message>
        <source>Horde</source>
        <translation>Орда</translation>
    </message>
    <message>
        <source>Runs at the nearest enemy, and never breaks</source>
        <translation>Бежит на ближайшего врага и никогда не отступает</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Ускорение</translation>
    </message>
    <message>
        <source>How quickly the unit gains and loses speed. Its turns widen with its speed.</source>
        <translation>Как быстро юнит набирает и теряет скорость. Чем она выше, тем шире повороты.</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>м/с²</translation>
    </message>
    <message>
        <source>Whether shots are drawn.</source>
        <translation>Рисуются ли выстрелы.</translation>
    </message>
    <message>
        <source>Body length</source>
        <translation>Длина тела</translation>
    </message>
    <message>
        <source>The length of a horse or a vehicle, from nose to tail.</source>
        <translation>Длина лошади или машины от носа до хвоста.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Круглое</translation>
    </message>
    <message>
        <source>Pushes are shared by mass, and an impact knocks down and wounds by momentum.</source>
        <translation>Толчки делятся по массе, а столкновение сбивает с ног и ранит по импульсу.</translation>
    </message>
    <message>
        <source>All alike</source>
        <translation>Как у всех</translation>
    </message>
    <message>
        <source>an arc at this speed spans at most %1 m, short of the range of %2 m, so distant targets are never hit; raise the shots&apos; speed</source>
        <translation>при такой скорости дуга покрывает не более %1 м, меньше дальности %2 м, и далёкие цели не поражаются; увеличьте скорость снарядов</translation>
    </message>
    <message>
        <source>Hol&amp;d Fire</source>
        <translation>&amp;Не стрелять</translation>
    </message>
    <message>
        <source>Stand, and do not shoot</source>
        <translation>Стоять и не стрелять</translation>
    </message>
    <message>
        <source>Ad&amp;vance Once Formed</source>
        <translation>Наступать, построив&amp;шись</translation>
    </message>
    <message>
        <source>Wait until every army of the team has reached its front, and then advance</source>
        <translation>Дождаться, пока все армии команды выйдут на свой фронт, и затем наступать</translation>
    </message>
    <message>
        <source>They march to the front, form up on it, and hold there.</source>
        <translation>Они выходят на фронт, строятся на нём и стоят.</translation>
    </message>
    <message>
        <source>Draw A&amp;rea…</source>
        <translation>Нарисовать о&amp;бласть…</translation>
    </message>
    <message>
        <source>Charging at the enemy</source>
        <translation>Атакует с разгона</translation>
    </message>
    <message>
        <source>Column</source>
        <comment>formation</comment>
        <translation>Колонна</translation>
    </message>
    <message>
        <source>Square</source>
        <comment>formation</comment>
        <translation>Каре</translation>
    </message>
    <message>
        <source>this army</source>
        <translation>эта армия</translation>
    </message>
    <message>
        <source>when %1 arrives</source>
        <translation>когда %1 прибудет</translation>
    </message>
    <message>
        <source>when its team has formed up</source>
        <translation>когда команда построится</translation>
    </message>
    <message>
        <source>An army arrives</source>
        <translation>Армия прибывает</translation>
    </message>
    <message>
        <source>Its team has formed up</source>
        <translation>Команда построилась</translation>
    </message>
    <message>
        <source>on contact</source>
        <translation>при стычке</translation>
    </message>
    <message>
        <source>on a rout</source>
        <translation>при бегстве</translation>
    </message>
    <message>
        <source>on entry</source>
        <translation>при входе</translation>
    </message>
    <message>
        <source>on arrival</source>
        <translation>по прибытии</translation>
    </message>
    <message>
        <source>once formed</source>
        <translation>построившись</translation>
    </message>
    <message>
        <source>on collapse</source>
        <translation>при обвале</translation>
    </message>
    <message>
        <source>the army that it watches has no waypoint to arrive at; give it one</source>
        <translation>армии, за которой он следит, некуда прибывать; дайте ей путевую точку</translation>
    </message>
    <message>
        <source>no army of its team has a front to form on; give one Form Line</source>
        <translation>ни одной армии его команды не указан фронт; прикажите одной из них построиться в линию</translation>
    </message>
    <message>
        <source>every army only holds; give one an order to move</source>
        <translation>все армии только стоят на месте; прикажите одной из них двигаться</translation>
    </message>
    <message>
        <source>Ranks</source>
        <comment>tactics</comment>
        <translation>Строй</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <comment>preset</comment>
        <translation>Техника</translation>
    </message>
    <message>
        <source>A clip of the model that the army or soldier plays. It changes only what is seen.</source>
        <translation>Клип модели, который играет армия или солдат. Он меняет только то, что видно.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>The clip repeats until a later key names another clip, or turns this off.</source>
        <translation>Клип повторяется, пока следующий ключ не назовёт другой клип или не выключит повтор.</translation>
    </message>
    <message>
        <source>a unit that plays chains cannot play a key&apos;s clip; request a chain instead</source>
        <translation>юнит, играющий цепочки, не может играть клип ключа; запросите цепочку</translation>
    </message>
    <message>
        <source>How far through the attack clip a blow lands or a shot leaves.</source>
        <translation>В какой доле клипа атаки приходится удар или уходит залп.</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>Бегство</translation>
    </message>
    <message>
        <source>On guard</source>
        <translation>Наизготовку</translation>
    </message>
    <message>
        <source>Take aim</source>
        <translation>Прицеливание</translation>
    </message>
    <message>
        <source>Reload</source>
        <comment>a weapon</comment>
        <translation>Перезарядка</translation>
    </message>
    <message>
        <source>Block</source>
        <comment>a blow</comment>
        <translation>Защита</translation>
    </message>
    <message>
        <source>Be hit</source>
        <translation>Ранение</translation>
    </message>
    <message>
        <source>Be thrown down</source>
        <translation>Сбит с ног</translation>
    </message>
    <message>
        <source>Get up</source>
        <translation>Подъём</translation>
    </message>
    <message>
        <source>Kneel</source>
        <translation>На колене</translation>
    </message>
    <message>
        <source>Cheer</source>
        <translation>Ликование</translation>
    </message>
    <message>
        <source>Die forwards</source>
        <translation>Гибель ничком</translation>
    </message>
    <message>
        <source>Die backwards</source>
        <translation>Гибель навзничь</translation>
    </message>
    <message>
        <source>Die to the left</source>
        <translation>Гибель влево</translation>
    </message>
    <message>
        <source>Die to the right</source>
        <translation>Гибель вправо</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Действие</translation>
    </message>
    <message>
        <source>The action for which the clip plays, in place of a whole state.</source>
        <translation>Действие, для которого играет клип, вместо целого состояния.</translation>
    </message>
    <message>
        <source>The whole state</source>
        <translation>Всё состояние</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Снаряд</translation>
    </message>
    <message>
        <source>The model of a shot. It points along its path, and sticks in the ground.</source>
        <translation>Модель снаряда. Она направлена вдоль траектории и втыкается в землю.</translation>
    </message>
    <message>
        <source>A streak</source>
        <translation>Штрих</translation>
    </message>
    <message>
        <source>Its length</source>
        <translation>Его длина</translation>
    </message>
    <message>
        <source>The length to which the projectile&apos;s model is scaled.</source>
        <translation>Длина, к которой приводится модель снаряда.</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Вспышка</translation>
    </message>
    <message>
        <source>Whether a shot has a muzzle flash and glows. A projectile does so only if this is set.</source>
        <translation>Есть ли у выстрела дульная вспышка и свечение. У снаряда-модели они есть, только если это задано.</translation>
    </message>
    <message>
        <source>The original</source>
        <translation>Оригинал</translation>
    </message>
    <message>
        <source>The project has no other</source>
        <translation>Других в проекте нет</translation>
    </message>
    <message>
        <source>Add Rider</source>
        <translation>Всадник</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Прикрепить</translation>
    </message>
    <message>
        <source>Add Option</source>
        <translation>Добавить вариант</translation>
    </message>
    <message>
        <source>Add a part, a texture or a colour that a man may get</source>
        <translation>Добавить деталь, текстуру или цвет, которые могут достаться бойцу</translation>
    </message>
    <message>
        <source>Each man gets one option of each group, by weight, and a tint and a build from these ranges.</source>
        <translation>Каждый боец получает по одному варианту из каждой группы с учётом веса, а также оттенок и телосложение из этих диапазонов.</translation>
    </message>
    <message>
        <source>Name it after the part, attachment or rider that it shows. Without a name it stands for going without, or for a texture or a colour.</source>
        <translation>Назовите его по детали, предмету или всаднику, которых он показывает. Вариант без имени означает «ничего» либо задаёт текстуру или цвет.</translation>
    </message>
    <message>
        <source>Seat another unit on this one</source>
        <translation>Посадить на этого юнита другого</translation>
    </message>
    <message>
        <source>Fix a model, such as a weapon or a banner, to the spot that was last clicked or to the right hand</source>
        <translation>Прикрепить модель, например оружие или знамя, к месту последнего щелчка или к правой руке</translation>
    </message>
    <message>
        <source>Kit</source>
        <translation>Снаряжение</translation>
    </message>
    <message>
        <source>Make its men differ in parts, textures, tint and build</source>
        <translation>Разнообразить бойцов деталями, текстурами, оттенком и телосложением</translation>
    </message>
    <message>
        <source>there is no node named &quot;%1&quot;, so the bone is guessed; choose another</source>
        <translation>узла «%1» нет, поэтому кость угадана; выберите другой</translation>
    </message>
    <message>
        <source>the skeleton is no humanoid: %1</source>
        <translation>скелет не гуманоидный: %1</translation>
    </message>
    <message>
        <source>Hips</source>
        <translation>Таз</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Спина</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Грудь</translation>
    </message>
    <message>
        <source>Neck</source>
        <translation>Шея</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Голова</translation>
    </message>
    <message>
        <source>Left upper arm</source>
        <translation>Левое плечо</translation>
    </message>
    <message>
        <source>Left forearm</source>
        <translation>Левое предплечье</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translation>Левая кисть</translation>
    </message>
    <message>
        <source>Left thigh</source>
        <translation>Левое бедро</translation>
    </message>
    <message>
        <source>Left shin</source>
        <translation>Левая голень</translation>
    </message>
    <message>
        <source>Left foot</source>
        <translation>Левая стопа</translation>
    </message>
    <message>
        <source>Right upper arm</source>
        <translation>Правое плечо</translation>
    </message>
    <message>
        <source>Right forearm</source>
        <translation>Правое предплечье</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>Правая кисть</translation>
    </message>
    <message>
        <source>Right thigh</source>
        <translation>Правое бедро</translation>
    </message>
    <message>
        <source>Right shin</source>
        <translation>Правая голень</translation>
    </message>
    <message>
        <source>Right foot</source>
        <translation>Правая стопа</translation>
    </message>
    <message>
        <source>Humanoid bone</source>
        <translation>Кость гуманоида</translation>
    </message>
    <message>
        <source>Is the</source>
        <translation>Роль</translation>
    </message>
    <message>
        <source>Which bone of a humanoid the node of this name is.</source>
        <translation>Какой костью гуманоида служит узел с этим именем.</translation>
    </message>
    <message>
        <source>A file of clips for the same skeleton or another humanoid&apos;s, or a geometry cache. If it holds only one clip, that clip takes this record&apos;s name.</source>
        <translation>Файл клипов для того же скелета или другого гуманоида либо кэш геометрии. Если клип в нём один, он получает имя этой записи.</translation>
    </message>
    <message>
        <source>Follows clip</source>
        <translation>По клипу</translation>
    </message>
    <message>
        <source>In smooth timing, the period is the length of the clip, whatever that becomes. Only the period&apos;s sign counts.</source>
        <translation>При плавном времени период равен длине клипа, какой бы она ни стала. Учитывается только знак периода.</translation>
    </message>
    <message>
        <source>with its riders&apos; it has more than %1 options, so some groups are not chosen from; delete some options</source>
        <translation>вместе со всадниками вариантов больше %1, поэтому некоторые группы не разыгрываются; удалите часть вариантов</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would ride itself, so this rider is left out; choose another unit</source>
        <translation>«%1» ехал бы на самом себе, поэтому всадник пропущен; выберите другого юнита</translation>
    </message>
    <message>
        <source>a unit carries at most %1 riders, so this one is left out</source>
        <translation>юнит несёт не больше %1 всадников, поэтому этот пропущен</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no humanoid, so it stands on its mount instead of sitting: %2</source>
        <translation>«%1» не гуманоид, поэтому стоит, а не сидит верхом: %2</translation>
    </message>
    <message>
        <source>the unit has no part, attachment or rider named &quot;%1&quot;, so this option shows nothing; choose one that it has</source>
        <translation>у юнита нет детали, предмета или всадника с именем «%1», поэтому вариант ничего не показывает; выберите из имеющихся</translation>
    </message>
    <message>
        <source>the model has no textures, so this option changes nothing; choose a material</source>
        <translation>у модели нет текстур, поэтому вариант ничего не меняет; выберите материал</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>Кость</translation>
    </message>
    <message>
        <source>The node of this unit&apos;s model that carries it.</source>
        <translation>Узел модели этого юнита, к которому идёт крепление.</translation>
    </message>
    <message>
        <source>Degrees about X, then Y, then Z.</source>
        <translation>Градусы вокруг X, затем Y, затем Z.</translation>
    </message>
    <message>
        <source>A factor on the size that its own model has.</source>
        <translation>Множитель размера его собственной модели.</translation>
    </message>
    <message>
        <source>Rider</source>
        <translation>Всадник</translation>
    </message>
    <message>
        <source>The unit that rides. It brings its model, clips and kit, and the mount&apos;s fields decide how the two fight.</source>
        <translation>Юнит-всадник. От него берутся модель, клипы и снаряжение, а как оба сражаются, решают поля скакуна.</translation>
    </message>
    <message>
        <source>The back</source>
        <translation>Спина</translation>
    </message>
    <message>
        <source>How far the rider is to the left of, above and ahead of the seat, which is the mount&apos;s surface over the bone.</source>
        <translation>Смещение всадника влево, вверх и вперёд от седла — поверхности скакуна над костью.</translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation>Предмет</translation>
    </message>
    <message>
        <source>The weapon, shield, banner or other thing that is attached. If it has a clip, that plays in a loop.</source>
        <translation>Прикреплённое оружие, щит, знамя или иной предмет. Если у него есть клип, тот играет по кругу.</translation>
    </message>
    <message>
        <source>The right hand</source>
        <translation>Правая рука</translation>
    </message>
    <message>
        <source>Each man gets one of the options that have the same group.</source>
        <translation>Каждый боец получает один из вариантов одной группы.</translation>
    </message>
    <message>
        <source>How often this option is chosen, relative to the others of its group.</source>
        <translation>Как часто выбирается этот вариант по сравнению с другими в его группе.</translation>
    </message>
    <message>
        <source>The material that takes this option&apos;s texture or colour.</source>
        <translation>Материал, который получает текстуру или цвет этого варианта.</translation>
    </message>
    <message>
        <source>All with a texture</source>
        <translation>Все с текстурой</translation>
    </message>
    <message>
        <source>An image in place of the material&apos;s texture.</source>
        <translation>Изображение вместо текстуры материала.</translation>
    </message>
    <message>
        <source>The model&apos;s own</source>
        <translation>Как у модели</translation>
    </message>
    <message>
        <source>A colour in place of the material&apos;s, by which its texture is multiplied.</source>
        <translation>Цвет вместо цвета материала; на него умножается текстура.</translation>
    </message>
    <message>
        <source>Other look</source>
        <translation>Другой вид</translation>
    </message>
    <message>
        <source>Tint from</source>
        <translation>Оттенок от</translation>
    </message>
    <message>
        <source>Each man&apos;s colours are multiplied by a colour between the two tints. White changes nothing.</source>
        <translation>Цвета каждого бойца умножаются на цвет между двумя оттенками. Белый ничего не меняет.</translation>
    </message>
    <message>
        <source>Tint to</source>
        <translation>Оттенок до</translation>
    </message>
    <message>
        <source>The other end of the range of tints.</source>
        <translation>Другой конец диапазона оттенков.</translation>
    </message>
    <message>
        <source>Build from</source>
        <translation>Полнота от</translation>
    </message>
    <message>
        <source>Each man&apos;s breadth and depth are multiplied by a number between the two builds. The body that is hit stays as it is.</source>
        <translation>Ширина и толщина каждого бойца умножаются на число между двумя значениями. Тело, в которое попадают, не меняется.</translation>
    </message>
    <message>
        <source>Build to</source>
        <translation>Полнота до</translation>
    </message>
    <message>
        <source>The other end of the range of builds.</source>
        <translation>Другой конец диапазона полноты.</translation>
    </message>
    <message>
        <source>Soldier, from the model&apos;s clips</source>
        <translation>Солдат, по клипам модели</translation>
    </message>
    <message>
        <source>How strongly it takes the team&apos;s colour; 0 is not at all.</source>
        <translation>Насколько сильно окрашивается в цвет команды; 0 — совсем нет.</translation>
    </message>
    <message>
        <source>Team part</source>
        <translation>Деталь цвета команды</translation>
    </message>
    <message>
        <source>Team swatch</source>
        <translation>Заменяемый цвет</translation>
    </message>
    <message>
        <source>The triangles of this colour take the team&apos;s in its place.</source>
        <translation>Треугольники этого цвета получают вместо него цвет команды.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Допуск</translation>
    </message>
    <message>
        <source>How unlike the colour a triangle may be. Light and shade count for less than hue.</source>
        <translation>Насколько треугольник может отличаться от цвета. Светлота значит меньше, чем тон.</translation>
    </message>
    <message>
        <source>Strike</source>
        <comment>a blow</comment>
        <translation>Удар</translation>
    </message>
    <message>
        <source>Shoot</source>
        <comment>an action</comment>
        <translation>Стрельба</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Попадание</translation>
    </message>
    <message>
        <source>What is seen where a shot or a blow lands. Blood shows only on a wounded man, and a blocked blow strikes sparks.</source>
        <translation>Что видно в месте попадания или удара. Кровь видна только у раненого, а отбитый удар высекает искры.</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>Пыль</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Искры</translation>
    </message>
    <message>
        <source>Blood</source>
        <translation>Кровь</translation>
    </message>
    <message>
        <source>Dust on walls</source>
        <translation>Пыль на стенах</translation>
    </message>
    <message>
        <source>Aims body</source>
        <translation>Целится корпусом</translation>
    </message>
    <message>
        <source>Near the camera, a humanoid&apos;s upper body turns to where he shoots or strikes.</source>
        <translation>Вблизи камеры корпус гуманоида поворачивается туда, куда он стреляет или бьёт.</translation>
    </message>
    <message>
        <source>Plants feet</source>
        <translation>Ставит стопы</translation>
    </message>
    <message>
        <source>Near the camera, a humanoid&apos;s feet stay where he puts them, on slopes and through turns.</source>
        <translation>Вблизи камеры стопы гуманоида остаются там, куда он их поставил, на склонах и в поворотах.</translation>
    </message>
    <message>
        <source>Ragdoll</source>
        <translation>Рэгдолл</translation>
    </message>
    <message>
        <source>Near the camera, a dead humanoid falls with the blow, and lies on the ground as it is.</source>
        <translation>Вблизи камеры убитый гуманоид падает по ходу удара и ложится по форме земли.</translation>
    </message>
    <message>
        <source>its groups give one material more than %1 looks, so some are left out; merge the groups</source>
        <translation>его группы дают одному материалу больше %1 видов, поэтому часть пропущена; объедините группы</translation>
    </message>
    <message>
        <source>the output&apos;s name must end in .png, .mp4 or .wav</source>
        <translation>имя результата должно оканчиваться на .png, .mp4 или .wav</translation>
    </message>
    <message>
        <source>Draws frames of the battle as PNG pictures or an MP4 film, or mixes their sound.</source>
        <translation>Рисует кадры боя в виде картинок PNG или фильма MP4 либо сводит их звук.</translation>
    </message>
    <message>
        <source>A .mp4, a .wav, or a .png with #### for the frame&apos;s number.</source>
        <translation>Файл .mp4, .wav или .png с #### на месте номера кадра.</translation>
    </message>
    <message>
        <source>The project has none</source>
        <translation>В проекте их нет</translation>
    </message>
    <message>
        <source>Items: %1.</source>
        <translation>Объектов: %1.</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Рисовать</translation>
    </message>
    <message>
        <source>Paint it on the terrain; Ctrl rubs it out</source>
        <translation>Нанесите кистью на местность; с Ctrl кисть стирает</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Чертить</translation>
    </message>
    <message>
        <source>Add points to its line, or to the outline that it fills</source>
        <translation>Добавить точки к линии или к заполняемому контуру</translation>
    </message>
    <message>
        <source>Add Model</source>
        <translation>Добавить модель</translation>
    </message>
    <message>
        <source>Mix another of the project&apos;s models in</source>
        <translation>Подмешать ещё одну модель из проекта</translation>
    </message>
    <message>
        <source>For a ford, click one of its dots and give that a depth of under 1.2 m.</source>
        <translation>Чтобы сделать брод, щёлкните одну из точек и задайте ей глубину меньше 1,2 м.</translation>
    </message>
    <message>
        <source>&amp;World</source>
        <translation>&amp;Мир</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Мир</translation>
    </message>
    <message>
        <source>Move Prop</source>
        <translation>Перемещение объекта</translation>
    </message>
    <message>
        <source>Turn Prop</source>
        <translation>Поворот объекта</translation>
    </message>
    <message>
        <source>Scale Prop</source>
        <translation>Масштаб объекта</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>Перемещение точки</translation>
    </message>
    <message>
        <source>its bones are not the model&apos;s, and it is no humanoid: %1</source>
        <translation>его кости не те, что у модели, и он не гуманоид: %1</translation>
    </message>
    <message>
        <source>its bones are not the model&apos;s, which is no humanoid: %1</source>
        <translation>его кости не те, что у модели, а она не гуманоид: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not hang from &quot;%2&quot;; change either in the Bones dock</source>
        <translation>кость «%1» не подвешена к кости «%2»; измените одну из них на панели «Кости»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the same node as &quot;%2&quot;; change either in the Bones dock</source>
        <translation>«%1» и «%2» — один и тот же узел; измените одну из костей на панели «Кости»</translation>
    </message>
    <message>
        <source>the bone &quot;%1&quot; is missing; choose it in the Bones dock</source>
        <translation>нет кости «%1»; выберите её на панели «Кости»</translation>
    </message>
    <message>
        <source>it holds no sound that can be read; save it as WAV, FLAC, Ogg or MP3</source>
        <translation>в нём нет звука, который можно прочитать; сохраните его как WAV, FLAC, Ogg или MP3</translation>
    </message>
    <message>
        <source>it is longer than the limit of %1 s; shorten it</source>
        <translation>он длиннее предела в %1 с; укоротите его</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Трава</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Земля</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Скалы</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Грязь</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Снег</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Дорога</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Река</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Озеро</translation>
    </message>
    <message>
        <source>Pines</source>
        <translation>Ели</translation>
    </message>
    <message>
        <source>Bushes</source>
        <translation>Кусты</translation>
    </message>
    <message>
        <source>Long grass</source>
        <translation>Высокая трава</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>Камни</translation>
    </message>
    <message>
        <source>Distant woods</source>
        <translation>Дальний лес</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Забор</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Стена</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Дерево</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>Валун</translation>
    </message>
    <message>
        <source>Powder smoke</source>
        <translation>Пороховой дым</translation>
    </message>
    <message>
        <source>Burning wrecks</source>
        <translation>Горящая техника</translation>
    </message>
    <message>
        <source>Splashes</source>
        <translation>Брызги</translation>
    </message>
    <message>
        <source>Craters</source>
        <translation>Воронки</translation>
    </message>
    <message>
        <source>Swords and bows</source>
        <translation>Мечи и луки</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Стрельба</translation>
    </message>
    <message>
        <source>Feet and hooves</source>
        <translation>Шаги и копыта</translation>
    </message>
    <message>
        <source>Falling masonry</source>
        <translation>Обрушения</translation>
    </message>
    <message>
        <source>Control point</source>
        <translation>Опорная точка</translation>
    </message>
    <message>
        <source>Where the line passes.</source>
        <translation>Где проходит линия.</translation>
    </message>
    <message>
        <source>The width of a river or a road here.</source>
        <translation>Ширина реки или дороги в этом месте.</translation>
    </message>
    <message>
        <source>As elsewhere</source>
        <translation>Как везде</translation>
    </message>
    <message>
        <source>The depth of a river here. Men can ford 1.2 m.</source>
        <translation>Глубина реки в этом месте. Вброд проходят 1,2 м.</translation>
    </message>
    <message>
        <source>Plays on</source>
        <translation>Событие</translation>
    </message>
    <message>
        <source>What sets it off. A chain sets it off if the chain&apos;s sound has its name.</source>
        <translation>Что его запускает. Цепочка запускает его, если её звук носит его имя.</translation>
    </message>
    <message>
        <source>A gunshot</source>
        <translation>Выстрел</translation>
    </message>
    <message>
        <source>A cannon shot</source>
        <translation>Выстрел орудия</translation>
    </message>
    <message>
        <source>A shot without a flash</source>
        <translation>Выстрел без вспышки</translation>
    </message>
    <message>
        <source>A shot landing</source>
        <translation>Попадание</translation>
    </message>
    <message>
        <source>A shell bursting</source>
        <translation>Разрыв снаряда</translation>
    </message>
    <message>
        <source>A shot into water</source>
        <translation>Попадание в воду</translation>
    </message>
    <message>
        <source>A blow landing</source>
        <translation>Удар</translation>
    </message>
    <message>
        <source>A blow blocked</source>
        <translation>Отбитый удар</translation>
    </message>
    <message>
        <source>A death</source>
        <translation>Гибель</translation>
    </message>
    <message>
        <source>Moving on land</source>
        <translation>Движение по суше</translation>
    </message>
    <message>
        <source>Moving in water</source>
        <translation>Движение по воде</translation>
    </message>
    <message>
        <source>A part falling</source>
        <translation>Падение части</translation>
    </message>
    <message>
        <source>A chain&apos;s sound</source>
        <translation>Звук цепочки</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Для кого</translation>
    </message>
    <message>
        <source>The units that it plays for. A vehicle has a turret or weighs 1,500 kg, and any other with a body length is mounted.</source>
        <translation>Для каких юнитов он играет. Техника имеет башню или весит от 1500 кг, а прочие с длиной тела — конные.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Для всех</translation>
    </message>
    <message>
        <source>Men on foot</source>
        <translation>Для пеших</translation>
    </message>
    <message>
        <source>The mounted</source>
        <translation>Для конных</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Для техники</translation>
    </message>
    <message>
        <source>Only unit</source>
        <translation>Только юнит</translation>
    </message>
    <message>
        <source>It plays only for this unit, and those derived from it.</source>
        <translation>Играет только для этого юнита и производных от него.</translation>
    </message>
    <message>
        <source>Any unit</source>
        <translation>Любой юнит</translation>
    </message>
    <message>
        <source>The distance that a unit goes from one time to the next.</source>
        <translation>Путь, который юнит проходит от одного раза до следующего.</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Частицы</translation>
    </message>
    <message>
        <source>How many particles it gives off each time.</source>
        <translation>Сколько частиц вылетает каждый раз.</translation>
    </message>
    <message>
        <source>The time over which they are given off. With 0 they all come at once.</source>
        <translation>За какое время они вылетают. При 0 — все сразу.</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Время жизни</translation>
    </message>
    <message>
        <source>How long the longest-lived particle lasts.</source>
        <translation>Сколько живёт самая долгая частица.</translation>
    </message>
    <message>
        <source>A new particle&apos;s radius.</source>
        <translation>Радиус новой частицы.</translation>
    </message>
    <message>
        <source>End size</source>
        <translation>Размер в конце</translation>
    </message>
    <message>
        <source>A particle&apos;s radius at the end of its life.</source>
        <translation>Радиус частицы в конце жизни.</translation>
    </message>
    <message>
        <source>A new particle&apos;s colour.</source>
        <translation>Цвет новой частицы.</translation>
    </message>
    <message>
        <source>End colour</source>
        <translation>Цвет в конце</translation>
    </message>
    <message>
        <source>A particle&apos;s colour at the end of its life.</source>
        <translation>Цвет частицы в конце жизни.</translation>
    </message>
    <message>
        <source>How dense a new particle is. It fades to nothing.</source>
        <translation>Плотность новой частицы. Она убывает до нуля.</translation>
    </message>
    <message>
        <source>Glows</source>
        <translation>Светится</translation>
    </message>
    <message>
        <source>The particles give light, as flames do, instead of being lit.</source>
        <translation>Частицы светятся сами, как пламя, а не освещаются.</translation>
    </message>
    <message>
        <source>How far it lights up its surroundings, in its own colour.</source>
        <translation>Как далеко он освещает окрестности своим цветом.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Движение</translation>
    </message>
    <message>
        <source>How far above the event the particles start.</source>
        <translation>На какой высоте над событием появляются частицы.</translation>
    </message>
    <message>
        <source>Outwards</source>
        <translation>В стороны</translation>
    </message>
    <message>
        <source>Their first speed in a random direction.</source>
        <translation>Начальная скорость в случайном направлении.</translation>
    </message>
    <message>
        <source>Forwards</source>
        <translation>Вперёд</translation>
    </message>
    <message>
        <source>Their first speed along the shot, or the way that the unit faces.</source>
        <translation>Начальная скорость вдоль выстрела или по курсу юнита.</translation>
    </message>
    <message>
        <source>Upwards</source>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>Their first speed upwards.</source>
        <translation>Начальная скорость вверх.</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Подъём</translation>
    </message>
    <message>
        <source>The steady speed at which they float up.</source>
        <translation>Постоянная скорость, с которой они всплывают.</translation>
    </message>
    <message>
        <source>Heaviness</source>
        <translation>Тяжесть</translation>
    </message>
    <message>
        <source>From 0 for smoke, which drifts with the wind, to 1 for earth, which falls.</source>
        <translation>От 0 для дыма, который несёт ветром, до 1 для земли, которая падает.</translation>
    </message>
    <message>
        <source>Mark on the ground</source>
        <translation>След на земле</translation>
    </message>
    <message>
        <source>The radius of a mark that stays on the ground. With 0 there is none.</source>
        <translation>Радиус следа, который остаётся на земле. При 0 следа нет.</translation>
    </message>
    <message>
        <source>Mark colour</source>
        <translation>Цвет следа</translation>
    </message>
    <message>
        <source>The colour of the mark&apos;s middle.</source>
        <translation>Цвет середины следа.</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>Воронка</translation>
    </message>
    <message>
        <source>The mark is shaded as a hollow with a rim. The ground keeps its shape.</source>
        <translation>След затеняется как яма с валом. Форма земли не меняется.</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Эффект</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Эффекты</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Окружение</translation>
    </message>
    <message>
        <source>Sun elevation</source>
        <translation>Высота солнца</translation>
    </message>
    <message>
        <source>The sun&apos;s height above the horizon. It sets the colours of the light and the sky.</source>
        <translation>Высота солнца над горизонтом. От неё зависят цвета света и неба.</translation>
    </message>
    <message>
        <source>Sun heading</source>
        <translation>Курс солнца</translation>
    </message>
    <message>
        <source>Where the sun stands: 0 is towards +Z, and 90 towards +X.</source>
        <translation>Где стоит солнце: 0 — в стороне +Z, 90 — в стороне +X.</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Небо</translation>
    </message>
    <message>
        <source>The colour of the sky overhead.</source>
        <translation>Цвет неба над головой.</translation>
    </message>
    <message>
        <source>By the sun</source>
        <translation>По солнцу</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Облачность</translation>
    </message>
    <message>
        <source>The share of the sky that is clouded. Over 0.6 the sun dims.</source>
        <translation>Доля неба, закрытая облаками. Выше 0,6 солнце тускнеет.</translation>
    </message>
    <message>
        <source>Haze</source>
        <translation>Дымка</translation>
    </message>
    <message>
        <source>From 0 for clear air to 1 for fog.</source>
        <translation>От 0 для чистого воздуха до 1 для тумана.</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Экспозиция</translation>
    </message>
    <message>
        <source>Each stop doubles the picture&apos;s brightness.</source>
        <translation>Каждая ступень удваивает яркость изображения.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Ветер</translation>
    </message>
    <message>
        <source>How fast smoke and dust drift.</source>
        <translation>С какой скоростью сносит дым и пыль.</translation>
    </message>
    <message>
        <source>Wind heading</source>
        <translation>Курс ветра</translation>
    </message>
    <message>
        <source>Where the wind blows to.</source>
        <translation>Куда дует ветер.</translation>
    </message>
    <message>
        <source>Distant hills</source>
        <translation>Дальние холмы</translation>
    </message>
    <message>
        <source>The height of the hills round the terrain. Nobody can go there.</source>
        <translation>Высота холмов вокруг местности. Туда никто не может зайти.</translation>
    </message>
    <message>
        <source>Dawn</source>
        <translation>Рассвет</translation>
    </message>
    <message>
        <source>Morning</source>
        <translation>Утро</translation>
    </message>
    <message>
        <source>Noon</source>
        <translation>Полдень</translation>
    </message>
    <message>
        <source>Afternoon</source>
        <translation>День</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>Вечер</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>Закат</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>Пасмурно</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Туман</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>The grain and the gloss, and the colour unless one is set.</source>
        <translation>Зернистость и блеск, а также цвет, если он не задан.</translation>
    </message>
    <message>
        <source>The ground&apos;s colour, or a tint on the texture.</source>
        <translation>Цвет земли или оттенок текстуры.</translation>
    </message>
    <message>
        <source>By the look</source>
        <translation>По виду</translation>
    </message>
    <message>
        <source>A picture that is repeated over the layer.</source>
        <translation>Картинка, которая повторяется по слою.</translation>
    </message>
    <message>
        <source>Texture size</source>
        <translation>Шаг текстуры</translation>
    </message>
    <message>
        <source>The distance at which the texture repeats.</source>
        <translation>Через какое расстояние текстура повторяется.</translation>
    </message>
    <message>
        <source>A factor on the speed of those who walk or drive on it.</source>
        <translation>Множитель скорости тех, кто по нему идёт или едет.</translation>
    </message>
    <message>
        <source>What the brush has added and rubbed out.</source>
        <translation>Что добавлено и стёрто кистью.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Заполнение</translation>
    </message>
    <message>
        <source>The share of the ground within the limits below that it covers, in patches.</source>
        <translation>Какую долю земли в указанных ниже пределах он покрывает пятнами.</translation>
    </message>
    <message>
        <source>All, if a limit is set</source>
        <translation>Всё, если есть предел</translation>
    </message>
    <message>
        <source>Slope from</source>
        <translation>Уклон от</translation>
    </message>
    <message>
        <source>The least slope that it fills.</source>
        <translation>Наименьший заполняемый уклон.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Без предела</translation>
    </message>
    <message>
        <source>Slope to</source>
        <translation>Уклон до</translation>
    </message>
    <message>
        <source>The steepest slope that it fills.</source>
        <translation>Наибольший заполняемый уклон.</translation>
    </message>
    <message>
        <source>Height from</source>
        <translation>Высота от</translation>
    </message>
    <message>
        <source>The lowest ground that it fills.</source>
        <translation>Наименьшая заполняемая высота.</translation>
    </message>
    <message>
        <source>Height to</source>
        <translation>Высота до</translation>
    </message>
    <message>
        <source>The highest ground that it fills.</source>
        <translation>Наибольшая заполняемая высота.</translation>
    </message>
    <message>
        <source>it has no layer, so nothing shows; choose one</source>
        <translation>у неё нет слоя, поэтому ничего не видно; выберите слой</translation>
    </message>
    <message>
        <source>Ground layer</source>
        <translation>Слой земли</translation>
    </message>
    <message>
        <source>Ground layers</source>
        <translation>Слои земли</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Дороги</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Слой</translation>
    </message>
    <message>
        <source>The ground layer that gives the road its look and speed.</source>
        <translation>Слой земли, который задаёт вид дороги и скорость на ней.</translation>
    </message>
    <message>
        <source>The road&apos;s width, except at control points that have their own.</source>
        <translation>Ширина дороги везде, кроме опорных точек со своей шириной.</translation>
    </message>
    <message>
        <source>In battle</source>
        <translation>В бою</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Преграда</translation>
    </message>
    <message>
        <source>Units go round it.</source>
        <translation>Юниты обходят его.</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Укрытие</translation>
    </message>
    <message>
        <source>Skirmishers take cover behind it.</source>
        <translation>Стрелки укрываются за ним.</translation>
    </message>
    <message>
        <source>Vehicles drive over it and knock it down.</source>
        <translation>Техника наезжает на него и валит.</translation>
    </message>
    <message>
        <source>it has no models, so nothing shows; add one</source>
        <translation>в ней нет моделей, поэтому ничего не видно; добавьте модель</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Объект</translation>
    </message>
    <message>
        <source>The model that stands here.</source>
        <translation>Модель, которая здесь стоит.</translation>
    </message>
    <message>
        <source>Where it stands.</source>
        <translation>Где он стоит.</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Над землёй</translation>
    </message>
    <message>
        <source>How far it is raised off the ground, or sunk into it.</source>
        <translation>Насколько он поднят над землёй или утоплен в неё.</translation>
    </message>
    <message>
        <source>Where it faces: 0 is towards +Z, and 90 towards +X.</source>
        <translation>Куда он обращён: 0 — к +Z, 90 — к +X.</translation>
    </message>
    <message>
        <source>Scattered model</source>
        <translation>Модель россыпи</translation>
    </message>
    <message>
        <source>One of the models that are scattered.</source>
        <translation>Одна из рассыпаемых моделей.</translation>
    </message>
    <message>
        <source>How often it is chosen, relative to the others.</source>
        <translation>Как часто она выбирается по сравнению с другими.</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Россыпь</translation>
    </message>
    <message>
        <source>Scatters</source>
        <translation>Россыпи</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Плотность</translation>
    </message>
    <message>
        <source>How many stand on 100 square metres.</source>
        <translation>Сколько штук стоит на 100 квадратных метрах.</translation>
    </message>
    <message>
        <source>Fills</source>
        <translation>Заполняет</translation>
    </message>
    <message>
        <source>What it covers besides its outline and what is painted.</source>
        <translation>Что она покрывает, кроме своего контура и нарисованного кистью.</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Больше ничего</translation>
    </message>
    <message>
        <source>The terrain</source>
        <translation>Местность</translation>
    </message>
    <message>
        <source>The land round the terrain</source>
        <translation>Земли вокруг местности</translation>
    </message>
    <message>
        <source>Clumping</source>
        <translation>Кучность</translation>
    </message>
    <message>
        <source>The share of what is filled that is left as clearings.</source>
        <translation>Доля заполняемой площади, которая остаётся полянами.</translation>
    </message>
    <message>
        <source>Size from</source>
        <translation>Размер от</translation>
    </message>
    <message>
        <source>The least random factor on a model&apos;s size.</source>
        <translation>Наименьший случайный множитель размера модели.</translation>
    </message>
    <message>
        <source>Size to</source>
        <translation>Размер до</translation>
    </message>
    <message>
        <source>The greatest random factor on a model&apos;s size.</source>
        <translation>Наибольший случайный множитель размера модели.</translation>
    </message>
    <message>
        <source>Another seed gives other places.</source>
        <translation>С другим зерном места будут другими.</translation>
    </message>
    <message>
        <source>Fences</source>
        <translation>Заборы</translation>
    </message>
    <message>
        <source>One section, which is repeated along its longer side.</source>
        <translation>Одна секция, которая повторяется вдоль своей длинной стороны.</translation>
    </message>
    <message>
        <source>it would pass the limit of %1 items in a scatter, so it is left out; lower its density</source>
        <translation>она превысила бы предел в %1 объектов на россыпь, поэтому пропущена; уменьшите плотность</translation>
    </message>
    <message>
        <source>A WAV, FLAC, Ogg or MP3 file.</source>
        <translation>Файл WAV, FLAC, Ogg или MP3.</translation>
    </message>
    <message>
        <source>A factor on the file&apos;s own level.</source>
        <translation>Множитель собственной громкости файла.</translation>
    </message>
    <message>
        <source>Full within</source>
        <translation>Полная до</translation>
    </message>
    <message>
        <source>The distance from the camera within which it has its full volume. At twice that it has half.</source>
        <translation>До какого расстояния от камеры он звучит в полную силу. Вдвое дальше — вдвое тише.</translation>
    </message>
    <message>
        <source>Pitch jitter</source>
        <translation>Разброс тона</translation>
    </message>
    <message>
        <source>The share by which its pitch varies at random.</source>
        <translation>Доля, на которую случайно меняется высота тона.</translation>
    </message>
    <message>
        <source>it has neither a line nor a level, so there is no water; draw a line, or set a level</source>
        <translation>у неё нет ни линии, ни уровня, поэтому воды нет; начертите линию или задайте уровень</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Вода</translation>
    </message>
    <message>
        <source>Waters</source>
        <translation>Воды</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>The height of the surface. Without a line, the whole terrain is flooded to it.</source>
        <translation>Высота поверхности. Без линии до неё затапливается вся местность.</translation>
    </message>
    <message>
        <source>Along the ground</source>
        <translation>По рельефу</translation>
    </message>
    <message>
        <source>The river&apos;s width, except at control points that have their own.</source>
        <translation>Ширина реки везде, кроме опорных точек со своей шириной.</translation>
    </message>
    <message>
        <source>The river&apos;s depth, except at control points that have their own. Men can ford 1.2 m.</source>
        <translation>Глубина реки везде, кроме опорных точек со своей глубиной. Вброд проходят 1,2 м.</translation>
    </message>
    <message>
        <source>The colour of deep water. All waters have the first one&apos;s.</source>
        <translation>Цвет глубокой воды. У всех вод цвет первой.</translation>
    </message>
    <message>
        <source> (a tick is heard instead)</source>
        <translation> (вместо него слышен щелчок)</translation>
    </message>
    <message>
        <source>the battle would pass the limit of %1 ground layers, so this one is left out; delete one</source>
        <translation>бой превысил бы предел в %1 слоёв земли, поэтому этот пропущен; удалите один</translation>
    </message>
    <message>
        <source>How far it is from the bone, along the arrows in the view.</source>
        <translation>На каком расстоянии от кости он находится, вдоль стрелок в окне.</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Лес</translation>
    </message>
    <message>
        <source>Goes on for</source>
        <translation>Длится</translation>
    </message>
    <message>
        <source>Props</source>
        <comment>scenery</comment>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>Loudness</source>
        <translation>Громкость</translation>
    </message>
    <message>
        <source>ford</source>
        <translation>брод</translation>
    </message>
    <message>
        <source>It shows wherever the ground is under its level. Dig a bed for it with the Lower brush.</source>
        <translation>Вода видна там, где земля ниже её уровня. Выройте для неё ложе кистью «Опустить».</translation>
    </message>
    <message>
        <source>Can be flattened</source>
        <translation>Можно смять</translation>
    </message>
    <message>
        <source>/100 m²</source>
        <translation>/100 м²</translation>
    </message>
    <message>
        <source>it has no line, so nothing stands; draw a line</source>
        <translation>у него нет линии, поэтому ничего не стоит; проведите линию</translation>
    </message>
    <message>
        <source>its area has room for over 30 times the limit of %1 items in a scatter, so it is left out; lower its density</source>
        <translation>его площадь вмещает в 30 с лишним раз больше предела в %1 объектов, поэтому он пропущен; уменьшите плотность</translation>
    </message>
    <message>
        <source>sandtable: note: %1</source>
        <translation>sandtable: примечание: %1</translation>
    </message>
    <message>
        <source>%1 cannot carry: %2</source>
        <translation>%1 не передаёт: %2</translation>
    </message>
    <message>
        <source>In pixels. The default is the film&apos;s size.</source>
        <translation>В пикселях. По умолчанию — размер фильма.</translation>
    </message>
    <message>
        <source>One of the project&apos;s. The default follows the film&apos;s shots, or else takes in the layout.</source>
        <translation>Одна из камер проекта. По умолчанию — планы фильма, а без них вся расстановка.</translation>
    </message>
    <message>
        <source>Draws quickly, without shadows or blur, and with simplified crowds.</source>
        <translation>Рисует быстро: без теней и размытия, с упрощёнными толпами.</translation>
    </message>
    <message>
        <source>this ffmpeg has no H.264 encoder (libx264), which an MP4 needs; install a full build of ffmpeg, or write PNGs</source>
        <translation>в этом ffmpeg нет кодировщика H.264 (libx264), нужного для MP4; установите полную сборку ffmpeg или запишите PNG</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Планы</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Крен</translation>
    </message>
    <message>
        <source>How far the camera leans to its right.</source>
        <translation>Насколько камера наклонена вправо.</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Тряска</translation>
    </message>
    <message>
        <source>How far the camera sways and trembles. 0.3 looks hand-held, and 2 suits a blast.</source>
        <translation>Насколько камера качается и дрожит. 0,3 похоже на съёмку с рук, а 2 подходит для взрыва.</translation>
    </message>
    <message>
        <source>Depth of field</source>
        <translation>Размытие фона</translation>
    </message>
    <message>
        <source>How blurred the far background is, as a share of the picture&apos;s height. The point that the camera looks at stays sharp.</source>
        <translation>Насколько размыт дальний фон, в долях высоты кадра. Точка, на которую смотрит камера, остаётся резкой.</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>The army that the camera keeps looking at, in place of its X, Y and Z.</source>
        <translation>Армия, на которую камера всё время смотрит вместо своих X, Y и Z.</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Никто</translation>
    </message>
    <message>
        <source>The one soldier to follow, by number within the army, counted from 0.</source>
        <translation>Солдат, за которым следит камера, по номеру в армии, считая с 0.</translation>
    </message>
    <message>
        <source>Motion blur</source>
        <translation>Смаз движения</translation>
    </message>
    <message>
        <source>The share of each picture&apos;s time for which the shutter is open. Film has 0.5. It shows in a render, which then takes five times as long.</source>
        <translation>Доля времени кадра, в течение которой открыт затвор. В кино — 0,5. Смаз виден в рендере, который идёт тогда впятеро дольше.</translation>
    </message>
    <message>
        <source>the shot has no camera, so it is passed over; choose one</source>
        <translation>у плана нет камеры, поэтому он пропускается; выберите камеру</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>План</translation>
    </message>
    <message>
        <source>The time in the battle at which the film cuts to this shot.</source>
        <translation>Время боя, когда фильм переходит к этому плану.</translation>
    </message>
    <message>
        <source>The camera that shows the shot.</source>
        <translation>Камера, которая показывает план.</translation>
    </message>
    <message>
        <source>Under 1 the shot is in slow motion: at 0.25, a second of the battle takes four seconds of film.</source>
        <translation>При значении меньше 1 план замедлен: при 0,25 секунда боя занимает четыре секунды фильма.</translation>
    </message>
    <message>
        <source>The size at which the film is rendered. Its shape is that of the frame guide and of exported cameras.</source>
        <translation>Размер, в котором рисуется фильм. Те же пропорции у рамки кадра и у экспортированных камер.</translation>
    </message>
    <message>
        <source>px</source>
        <translation>пкс</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Фильм</translation>
    </message>
    <message>
        <source>there is no camera named &quot;%1&quot;; choose another</source>
        <translation>нет камеры с именем «%1»; выберите другую</translation>
    </message>
    <message>
        <source>Whether the ground and the water are included.</source>
        <translation>Включать ли землю и воду.</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Декорации</translation>
    </message>
    <message>
        <source>Whether props, scatters and fences are included.</source>
        <translation>Включать ли предметы, россыпи и ограды.</translation>
    </message>
    <message>
        <source>One camera to play through, in place of the film&apos;s shots and their slow motion.</source>
        <translation>Одна камера вместо планов фильма и их замедления.</translation>
    </message>
    <message>
        <source>The film&apos;s shots, or the first camera</source>
        <translation>Планы фильма или первая камера</translation>
    </message>
    <message>
        <source>Leaves out the units, buildings and scenery that never come into that camera&apos;s view, and whose shadows do not either.</source>
        <translation>Исключает юниты, здания и декорации, которые ни разу не попадают в кадр этой камеры, как и их тени.</translation>
    </message>
    <message>
        <source>Margin of the view</source>
        <translation>Запас вокруг кадра</translation>
    </message>
    <message>
        <source>How far out of view a thing may stay and still be kept.</source>
        <translation>Как далеко за кадром может оставаться объект, чтобы всё же попасть в экспорт.</translation>
    </message>
    <message>
        <source>particles, marks on the ground and sound, which go as a list of events</source>
        <translation>частицы, следы на земле и звук, которые идут списком событий</translation>
    </message>
    <message>
        <source>clouds, ripples and lamps</source>
        <translation>облака, рябь и фонари</translation>
    </message>
    <message>
        <source>ragdolls, aim, planted feet and fades between clips</source>
        <translation>рэгдоллы, прицеливание, постановку стоп и переходы между клипами</translation>
    </message>
    <message>
        <source>only what a camera sees cannot be exported without a camera; add one</source>
        <translation>без камеры нельзя экспортировать только видимое; добавьте камеру</translation>
    </message>
    <message>
        <source>there is no army or soldier &quot;%1&quot;; name an army, or one of its soldiers as ARMY/NUMBER</source>
        <translation>нет армии или солдата «%1»; назовите армию или её солдата как АРМИЯ/НОМЕР</translation>
    </message>
    <message>
        <source>%1 of the chosen men get no armature, since they are left out of the export or their models play morphs or caches</source>
        <translation>выбранных солдат без скелета: %1, так как они не входят в экспорт или их модели играют морфы либо кэши</translation>
    </message>
    <message>
        <source>Blender options</source>
        <translation>Параметры Blender</translation>
    </message>
    <message>
        <source>Armatures</source>
        <translation>Скелеты</translation>
    </message>
    <message>
        <source>How many of the men who come nearest to the camera are armatures, which an animator can change.</source>
        <translation>Сколько ближайших к камере солдат получают скелеты, которые может править аниматор.</translation>
    </message>
    <message>
        <source>Further armatures</source>
        <translation>Ещё скелеты</translation>
    </message>
    <message>
        <source>Armies, or soldiers by their numbers within them, who are armatures too, as in: Guard; Red horse/12</source>
        <translation>Армии или солдаты по их номерам в армии, которые тоже получают скелеты, например: Стража; Конница/12</translation>
    </message>
    <message>
        <source>ARMY; ARMY/NUMBER</source>
        <translation>АРМИЯ; АРМИЯ/НОМЕР</translation>
    </message>
    <message>
        <source>Blender scene, by a Python script</source>
        <translation>Сцена Blender, скриптом Python</translation>
    </message>
    <message>
        <source>%1, except on armatures</source>
        <translation>%1, кроме солдат со скелетами</translation>
    </message>
    <message>
        <source>this scenery has too many items for a node each, so it is instanced, which Godot 4 and Blender before 4.0 do not show: %1</source>
        <translation>в этих декорациях слишком много предметов для отдельных узлов, поэтому они записаны экземплярами, которых Godot 4 и Blender до 4.0 не показывают: %1</translation>
    </message>
    <message>
        <source>the sky and haze</source>
        <translation>небо и дымку</translation>
    </message>
    <message>
        <source>a camera&apos;s zoom and blur</source>
        <translation>зум и размытие камеры</translation>
    </message>
    <message>
        <source>the new colour of a unit that changes teams or dies</source>
        <translation>новый цвет юнита, который меняет команду или гибнет</translation>
    </message>
    <message>
        <source>tints of kits, of scenery and of the dead</source>
        <translation>оттенки снаряжения, декораций и погибших</translation>
    </message>
    <message>
        <source>motion blur, and depth of field beyond f/1</source>
        <translation>смаз движения и размытие сильнее, чем при f/1</translation>
    </message>
    <message>
        <source>motion blur</source>
        <translation>смаз движения</translation>
    </message>
    <message>
        <source>Animation textures: a web page, and Godot</source>
        <translation>Анимационные текстуры: веб-страница и Godot</translation>
    </message>
    <message>
        <source>a camera&apos;s blur</source>
        <translation>размытие камеры</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Отменено.</translation>
    </message>
    <message>
        <source>%1 has warnings</source>
        <translation>%1: есть предупреждения</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1: ошибка</translation>
    </message>
    <message>
        <source>the army has only %1 soldiers, so the camera follows all of them; choose a lower number</source>
        <translation>в армии только %1 солдат, поэтому камера следит за всеми; выберите меньший номер</translation>
    </message>
    <message>
        <source>the crowd&apos;s motion will take %1 GiB of Blender&apos;s memory; for less, export fewer frames or only what the camera sees</source>
        <translation>движение толпы займёт %1 ГиБ памяти Blender; чтобы вышло меньше, экспортируйте меньше кадров или только видимое камерой</translation>
    </message>
    <message>
        <source>the camera &quot;%1&quot; changes its field of view, and keeps the one that it has on the first frame</source>
        <translation>камера «%1» меняет угол обзора, но сохранит тот, что у неё на первом кадре</translation>
    </message>
    <message>
        <source>tints of scenery</source>
        <translation>оттенки декораций</translation>
    </message>
    <message>
        <source>Only what the camera sees</source>
        <translation>Только видимое камерой</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>and %1 more; --all lists them</source>
        <translation>и ещё %1; их покажет --all</translation>
    </message>
    <message>
        <source>Files checked: %1, causes: %2</source>
        <translation>Проверено файлов: %1, причин: %2</translation>
    </message>
    <message>
        <source>Lists the problems of a project, a mod&apos;s folder or any importable file.</source>
        <translation>Перечисляет проблемы проекта, папки мода или импортируемого файла.</translation>
    </message>
    <message>
        <source>For a mod: lists every problem of each cause.</source>
        <translation>Для мода: перечисляет все проблемы каждой причины.</translation>
    </message>
    <message>
        <source>For a mod: shows progress even without a terminal.</source>
        <translation>Для мода: показывает ход работы и без терминала.</translation>
    </message>
    <message>
        <source>--unit needs a model, a soldier or a vehicle</source>
        <translation>для --unit нужна модель, солдат или техника</translation>
    </message>
    <message>
        <source>Also makes a unit of the model, as Make Unit does.</source>
        <translation>Также создаёт из модели юнит, как кнопка «Создать юнит».</translation>
    </message>
    <message>
        <source>Says what a project, a model or a game&apos;s file holds.</source>
        <translation>Сообщает, что содержит проект, модель или файл игры.</translation>
    </message>
    <message>
        <source>Compare Units</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Open %1 to compare its units here.</source>
        <translation>Откройте %1, чтобы сравнить здесь юниты.</translation>
    </message>
    <message>
        <source>No wheel was bound.</source>
        <translation>Колёса не привязаны.</translation>
    </message>
    <message>
        <source>Bind Wheels</source>
        <translation>Привязать колёса</translation>
    </message>
    <message>
        <source>Wheels on the module&apos;s signals: %1.</source>
        <translation>Колёс на сигналах модуля: %1.</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>Другая папка…</translation>
    </message>
    <message>
        <source>Livery</source>
        <translation>Окраска</translation>
    </message>
    <message>
        <source>Change Livery</source>
        <translation>Изменение окраски</translation>
    </message>
    <message>
        <source>Give the wheels the signals by which the set&apos;s Module turns its axles</source>
        <translation>Назначить колёсам сигналы, которыми модуль набора вращает оси</translation>
    </message>
    <message>
        <source>Livery…</source>
        <translation>Окраска…</translation>
    </message>
    <message>
        <source>Show the model in hand with another folder&apos;s textures</source>
        <translation>Показать текущую модель с текстурами из другой папки</translation>
    </message>
    <message>
        <source>&amp;Check a Mod&apos;s Folder…</source>
        <translation>&amp;Проверить папку мода…</translation>
    </message>
    <message>
        <source>Check a Mod&apos;s Folder</source>
        <translation>Проверка папки мода</translation>
    </message>
    <message>
        <source>Problems of %1</source>
        <translation>Проблемы: %1</translation>
    </message>
    <message>
        <source>Files checked: %1. No problems were found.</source>
        <translation>Проверено файлов: %1. Проблем не найдено.</translation>
    </message>
    <message>
        <source>Files checked: %1. Causes: %2. Unfold a cause to see its files, and double-click one to open it.</source>
        <translation>Проверено файлов: %1. Причин: %2. Разверните причину, чтобы увидеть её файлы; двойной щелчок открывает файл.</translation>
    </message>
    <message>
        <source>Check &amp;Again</source>
        <translation>Проверить &amp;снова</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>Проверка %1…</translation>
    </message>
    <message>
        <source>Nothing was checked.</source>
        <translation>Ничего не проверено.</translation>
    </message>
    <message>
        <source>this is not the folder of a mod for any of the games</source>
        <translation>это не папка мода ни одной из игр</translation>
    </message>
    <message>
        <source>Made rigid</source>
        <translation>Без скиннинга</translation>
    </message>
    <message>
        <source>Hollow out</source>
        <translation>Сделать полым</translation>
    </message>
    <message>
        <source>For a house that has only an outside: gives each storey walls, a floor and windows to fire from.</source>
        <translation>Для дома без внутренностей: добавляет каждому этажу стены, пол и окна для стрельбы.</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>Толщина стен</translation>
    </message>
    <message>
        <source>The thickness of the walls that are built behind the model&apos;s outside.</source>
        <translation>Толщина стен, которые строятся за внешней поверхностью модели.</translation>
    </message>
    <message>
        <source>Window panes</source>
        <translation>Стёкла окон</translation>
    </message>
    <message>
        <source>The material of the model&apos;s window panes or frames, which become openings. Without one, openings are spaced evenly.</source>
        <translation>Материал стёкол или рам модели, на месте которых будут проёмы. Без него проёмы ставятся с равным шагом.</translation>
    </message>
    <message>
        <source>no room of 2 m each way fits in the model, which is %1 m tall; check its height and the floors, and that its walls run along X and Z</source>
        <translation>в модели высотой %1 м не помещается комната со стороной 2 м; проверьте высоту, этажи и то, что стены идут вдоль X и Z</translation>
    </message>
    <message>
        <source>in the slot %1, the firing position lies inside the solid of %2, so nobody can stand there; move it, or cut the house with Hollow out</source>
        <translation>в слоте %1 огневая позиция лежит внутри объёма %2, и встать на неё нельзя; сдвиньте её или разрежьте дом с флажком «Сделать полым»</translation>
    </message>
    <message>
        <source>The model that takes the place of a dead vehicle&apos;s, on the same origin.</source>
        <translation>Модель, которая заменяет уничтоженную технику, с тем же началом координат.</translation>
    </message>
    <message>
        <source>the file ends before the clip&apos;s last frame; it is cut short or damaged</source>
        <translation>файл кончается раньше последнего кадра клипа; он обрезан или повреждён</translation>
    </message>
    <message>
        <source>this is no clip of the GEM engine, or it is damaged</source>
        <translation>это не клип движка GEM, или он повреждён</translation>
    </message>
    <message>
        <source>the clip has %1 frames, which the game refuses; export it again</source>
        <translation>число кадров клипа (%1) игра не принимает; экспортируйте его заново</translation>
    </message>
    <message>
        <source>the clip has more than the game&apos;s limit of %1 bones</source>
        <translation>в клипе больше костей, чем допускает игра (%1)</translation>
    </message>
    <message>
        <source>the chunk before is of an unknown kind; the file is damaged</source>
        <translation>предыдущий блок неизвестного вида; файл повреждён</translation>
    </message>
    <message>
        <source>frame %1 lies past the clip&apos;s end; export it again</source>
        <translation>кадр %1 лежит за концом клипа; экспортируйте его заново</translation>
    </message>
    <message>
        <source>a key is for a bone that the clip does not list; export it again</source>
        <translation>ключ относится к кости, которой нет в списке клипа; экспортируйте его заново</translation>
    </message>
    <message>
        <source>the soldiers&apos; clips were not found; choose the game&apos;s folder in the Game menu, and open this again</source>
        <translation>клипы солдат не найдены; выберите папку игры в меню «Игра» и откройте файл снова</translation>
    </message>
    <message>
        <source>its keys of vertices do not fit the mesh, and are left out; export the two again</source>
        <translation>ключи вершин не подходят к сетке и пропущены; экспортируйте клип и сетку заново</translation>
    </message>
    <message>
        <source>its sequences name clips that were not found, and a missing one stops the game: %1</source>
        <translation>последовательности называют клипы, которые не найдены, а без любого из них игра остановится: %1</translation>
    </message>
    <message>
        <source>the clip &quot;%1&quot; passes the game&apos;s limit of %2 bones or %3 frames</source>
        <translation>клип «%1» превышает предел игры: костей — %2, кадров — %3</translation>
    </message>
    <message>
        <source>the clip &quot;%1&quot; needs a name in Latin letters for the game; rename it</source>
        <translation>для игры клипу «%1» нужно имя латиницей; переименуйте его</translation>
    </message>
    <message>
        <source>the game plays a soldier&apos;s clips from its shared list, so move the new sequences of %1 into human_anm.ext</source>
        <translation>игра берёт клипы солдат из общего списка, поэтому перенесите новые последовательности %1 в human_anm.ext</translation>
    </message>
    <message>
        <source>the clips of %1 do not move its skinned meshes in the game; choose Fix ▸ Make Rigid</source>
        <translation>в игре клипы %1 не двигают сетки со скиннингом; выберите «Правка модели ▸ Убрать скиннинг»</translation>
    </message>
    <message>
        <source>Men of War entities</source>
        <translation>Сущности Men of War</translation>
    </message>
    <message>
        <source>Men of War clip</source>
        <translation>Клип Men of War</translation>
    </message>
    <message>
        <source>Men of War mod</source>
        <translation>Мод Men of War</translation>
    </message>
    <message>
        <source>The game that an install&apos;s new mod.info is for. No such file suits both.</source>
        <translation>Игра, для которой при установке создаётся mod.info. Общего файла для обеих не бывает.</translation>
    </message>
    <message>
        <source>Gates of Hell passes over a mod named &quot;%1&quot;; use only Latin letters, digits and _</source>
        <translation>Gates of Hell пропускает мод с именем «%1»; используйте только латиницу, цифры и _</translation>
    </message>
    <message>
        <source>the file is missing, so the game does not take the folder for a mod</source>
        <translation>файла нет, поэтому игра не считает папку модом</translation>
    </message>
    <message>
        <source>the file has no Mod block, and may stop the game</source>
        <translation>в файле нет блока Mod, и он может остановить игру</translation>
    </message>
    <message>
        <source>Assault Squad 2 needs a MaxGameVersion too; add one</source>
        <translation>для Assault Squad 2 нужен и MaxGameVersion; добавьте его</translation>
    </message>
    <message>
        <source>its model has no revolute bone named turret; reset the turret&apos;s speed</source>
        <translation>в модели нет кости turret типа revolute; сбросьте скорость башни</translation>
    </message>
    <message>
        <source>Vehicle in the game</source>
        <translation>Техника в игре</translation>
    </message>
    <message>
        <source>The vehicle&apos;s mass in the game.</source>
        <translation>Масса техники в игре.</translation>
    </message>
    <message>
        <source>The game&apos;s armour macro with its thicknesses in millimetres, such as armor_light turret(25 20 15 10) body(22 20 15 10).</source>
        <translation>Макрос брони с толщинами в миллиметрах, например armor_light turret(25 20 15 10) body(22 20 15 10).</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Макс. скорость</translation>
    </message>
    <message>
        <source>The vehicle&apos;s top speed in a single-player game.</source>
        <translation>Наибольшая скорость техники в одиночной игре.</translation>
    </message>
    <message>
        <source>To top speed</source>
        <translation>Разгон</translation>
    </message>
    <message>
        <source>The time from a standstill to the top speed.</source>
        <translation>Время разгона с места до наибольшей скорости.</translation>
    </message>
    <message>
        <source>To a stop</source>
        <translation>Торможение</translation>
    </message>
    <message>
        <source>The time from the top speed to a standstill.</source>
        <translation>Время торможения с наибольшей скорости до остановки.</translation>
    </message>
    <message>
        <source>Full circle</source>
        <translation>Полный оборот</translation>
    </message>
    <message>
        <source>The time in which the vehicle turns a full circle.</source>
        <translation>Время, за которое техника делает полный оборот.</translation>
    </message>
    <message>
        <source>Turning radius</source>
        <translation>Радиус поворота</translation>
    </message>
    <message>
        <source>The radius on which the vehicle turns.</source>
        <translation>Радиус, по которому поворачивает техника.</translation>
    </message>
    <message>
        <source>Turret speed</source>
        <translation>Скорость башни</translation>
    </message>
    <message>
        <source>How fast the bone named turret turns.</source>
        <translation>Как быстро вращается кость turret.</translation>
    </message>
    <message>
        <source>The burnt-out hulk, which Make Unit gives to the unit. The game finds its own by name.</source>
        <translation>Сгоревший остов, который получает созданный юнит. Игра находит свой по имени.</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Сущность</translation>
    </message>
    <message>
        <source>What the model&apos;s definition is to the game.</source>
        <translation>Чем описание модели является для игры.</translation>
    </message>
    <message>
        <source>a clip holds no skeleton, and no .mdl beside it has its bones; put it beside its model</source>
        <translation>в клипе нет скелета, и ни в одном .mdl рядом нет его костей; положите клип рядом с его моделью</translation>
    </message>
    <message>
        <source>nothing here came from the game&apos;s files; open a .def, or export</source>
        <translation>здесь нет ничего из файлов игры; откройте .def или экспортируйте</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Характеристики</translation>
    </message>
    <message>
        <source>Name tag</source>
        <translation>Метка имени</translation>
    </message>
    <message>
        <source>The tag of the unit&apos;s name. The game shows a tag that it has no text for as it is.</source>
        <translation>Метка имени юнита. Если текста для неё нет, игра показывает саму метку.</translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation>Солдаты</translation>
    </message>
    <message>
        <source>Elements of the first kind. A mobile unit is merged from this many soldiers.</source>
        <translation>Элементы первого вида. Столько солдат сливается в подвижный юнит.</translation>
    </message>
    <message>
        <source>Officers</source>
        <translation>Офицеры</translation>
    </message>
    <message>
        <source>Elements of the second kind. A mobile unit is merged from this many officers.</source>
        <translation>Элементы второго вида. Столько офицеров сливается в подвижный юнит.</translation>
    </message>
    <message>
        <source>Technicians</source>
        <translation>Техники</translation>
    </message>
    <message>
        <source>Elements of the third kind. A mobile unit is merged from this many technicians.</source>
        <translation>Элементы третьего вида. Столько техников сливается в подвижный юнит.</translation>
    </message>
    <message>
        <source>Soft elements</source>
        <translation>Мягкие элементы</translation>
    </message>
    <message>
        <source>Elements that have only soft atoms. The unit dies with its last element of any kind.</source>
        <translation>Элементы только из мягких атомов. Юнит гибнет с последним элементом любого вида.</translation>
    </message>
    <message>
        <source>Hard elements</source>
        <translation>Твёрдые элементы</translation>
    </message>
    <message>
        <source>Elements that have only hard atoms. The unit dies with its last element of any kind.</source>
        <translation>Элементы только из твёрдых атомов. Юнит гибнет с последним элементом любого вида.</translation>
    </message>
    <message>
        <source>Build speed</source>
        <translation>Темп стройки</translation>
    </message>
    <message>
        <source>Divides a building&apos;s price and its build time.</source>
        <translation>Делит цену здания и время его постройки.</translation>
    </message>
    <message>
        <source>Product energy</source>
        <translation>Энергия выпуска</translation>
    </message>
    <message>
        <source>The energy that a factory spends on each tick of making a basic unit.</source>
        <translation>Энергия, которую завод тратит за такт при выпуске базового юнита.</translation>
    </message>
    <message>
        <source>Product time</source>
        <translation>Время выпуска</translation>
    </message>
    <message>
        <source>The least time in which a factory makes a basic unit.</source>
        <translation>Наименьшее время, за которое завод выпускает базовый юнит.</translation>
    </message>
    <message>
        <source>The top speed in game units a second. At 0, the rigid body decides.</source>
        <translation>Наибольшая скорость в игровых единицах в секунду. При 0 её задаёт твёрдое тело.</translation>
    </message>
    <message>
        <source>Damage power</source>
        <translation>Сила урона</translation>
    </message>
    <message>
        <source>How many times a hit strikes. A weapon that fires a projectile does the damage of that entry instead.</source>
        <translation>Сколько ударов наносит попадание. Оружие со снарядом наносит урон из записи снаряда.</translation>
    </message>
    <message>
        <source>Damage width</source>
        <translation>Ширина урона</translation>
    </message>
    <message>
        <source>How many atoms a hit exposes. A narrow hit gets through armour better.</source>
        <translation>Сколько атомов открывает попадание. Узкое попадание лучше пробивает броню.</translation>
    </message>
    <message>
        <source>Splash power</source>
        <translation>Сила взрыва</translation>
    </message>
    <message>
        <source>The power of the damage that is dealt all round in an explosion.</source>
        <translation>Сила урона, который взрыв наносит вокруг.</translation>
    </message>
    <message>
        <source>Splash width</source>
        <translation>Ширина взрыва</translation>
    </message>
    <message>
        <source>The width of the damage that is dealt all round in an explosion.</source>
        <translation>Ширина урона, который взрыв наносит вокруг.</translation>
    </message>
    <message>
        <source>Splash radius</source>
        <translation>Радиус взрыва</translation>
    </message>
    <message>
        <source>How far an explosion does damage, in game units.</source>
        <translation>На каком расстоянии взрыв наносит урон, в игровых единицах.</translation>
    </message>
    <message>
        <source>Least range</source>
        <translation>Мин. дальность</translation>
    </message>
    <message>
        <source>The least distance at which the weapon fires, in game units.</source>
        <translation>Наименьшая дальность стрельбы в игровых единицах.</translation>
    </message>
    <message>
        <source>The greatest distance at which the weapon fires, in game units.</source>
        <translation>Наибольшая дальность стрельбы в игровых единицах.</translation>
    </message>
    <message>
        <source>How far the unit looks for targets, in game units.</source>
        <translation>Как далеко юнит ищет цели, в игровых единицах.</translation>
    </message>
    <message>
        <source>Reload time</source>
        <translation>Перезарядка</translation>
    </message>
    <message>
        <source>The least time between two shots.</source>
        <translation>Наименьшее время между выстрелами.</translation>
    </message>
    <message>
        <source>Reload energy</source>
        <translation>Энергия заряда</translation>
    </message>
    <message>
        <source>The energy that the weapon spends on each tick of a reload.</source>
        <translation>Энергия, которую оружие тратит за такт перезарядки.</translation>
    </message>
    <message>
        <source>Yaw speed</source>
        <translation>Темп поворота</translation>
    </message>
    <message>
        <source>How far the turret turns in a tick, in half turns.</source>
        <translation>На сколько башня поворачивается за такт, в полуоборотах.</translation>
    </message>
    <message>
        <source>Pitch speed</source>
        <translation>Темп наклона</translation>
    </message>
    <message>
        <source>How far the barrel pitches in a tick, in half turns.</source>
        <translation>На сколько ствол наклоняется за такт, в полуоборотах.</translation>
    </message>
    <message>
        <source>Yaw from</source>
        <translation>Поворот от</translation>
    </message>
    <message>
        <source>One end of the turret&apos;s arc, in half turns.</source>
        <translation>Край сектора башни, в полуоборотах.</translation>
    </message>
    <message>
        <source>Yaw to</source>
        <translation>Поворот до</translation>
    </message>
    <message>
        <source>Pitch from</source>
        <translation>Наклон от</translation>
    </message>
    <message>
        <source>One end of the barrel&apos;s arc, in half turns.</source>
        <translation>Край сектора ствола, в полуоборотах.</translation>
    </message>
    <message>
        <source>Pitch to</source>
        <translation>Наклон до</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Цели</translation>
    </message>
    <message>
        <source>The classes of unit that the weapon attacks, separated by spaces, such as LIGHT HEAVY AIR.</source>
        <translation>Классы юнитов, которые атакует оружие, через пробел, например LIGHT HEAVY AIR.</translation>
    </message>
    <message>
        <source>The sum of the unit&apos;s elements.</source>
        <translation>Сумма элементов юнита.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Цена</translation>
    </message>
    <message>
        <source>The energy that a building costs: twice its elements over its build speed.</source>
        <translation>Энергия, которой стоит здание: удвоенное число элементов, делённое на темп стройки.</translation>
    </message>
    <message>
        <source>The seconds that one builder takes over a building.</source>
        <translation>За сколько секунд здание возводит один строитель.</translation>
    </message>
    <message>
        <source>Own hologram</source>
        <translation>Своя голограмма</translation>
    </message>
    <message>
        <source>Drops the entry&apos;s further models, so that a building is shown as its own model while it is built.</source>
        <translation>Убирает дополнительные модели записи, чтобы при стройке здание выглядело как его собственная модель.</translation>
    </message>
    <message>
        <source>With a new model</source>
        <translation>С новой моделью</translation>
    </message>
    <message>
        <source>Choose another id, belligerent or model.</source>
        <translation>Выберите другой идентификатор, фракцию или модель.</translation>
    </message>
    <message>
        <source>Make Rigid</source>
        <translation>Убрать скиннинг</translation>
    </message>
    <message>
        <source>the entry has no field %1; reset %2, or copy an entry that has it</source>
        <translation>в записи нет поля %1; сбросьте «%2» или скопируйте запись, где оно есть</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a skin, and an M3D has rigid parts only; choose Fix ▸ Make Rigid</source>
        <translation>у «%1» есть скиннинг, а в M3D только жёсткие части; выберите «Правка модели ▸ Убрать скиннинг»</translation>
    </message>
    <message>
        <source>the game allows no such file in a mod, and disables the whole mod; move it out</source>
        <translation>игра не допускает такой файл в моде и отключает весь мод; уберите его</translation>
    </message>
    <message>
        <source>The model is made rigid.</source>
        <translation>С модели снимается скиннинг.</translation>
    </message>
    <message>
        <source>The model gets a turret rig.</source>
        <translation>Модель получает риг башни.</translation>
    </message>
    <message>
        <source>Chains that get another clip: %1.</source>
        <translation>Цепочек с другим клипом: %1.</translation>
    </message>
    <message>
        <source>It is fitted to the entry&apos;s radius of %1.</source>
        <translation>Она подгоняется под радиус записи: %1.</translation>
    </message>
    <message>
        <source>no train of this folder has the vehicle, so the launcher does not offer it; install it, or add a file to cfg/trains</source>
        <translation>этой единицы нет ни в одном поезде папки, и лаунчер её не предложит; установите её или добавьте файл в cfg/trains</translation>
    </message>
    <message>
        <source>no curve plays the clips of %1, so they are left out; Legacy would loop them for ever</source>
        <translation>клипы %1 не играет ни одна кривая, поэтому они пропущены; Legacy повторял бы их без конца</translation>
    </message>
    <message>
        <source>this node is the exporter&apos;s helper, and is not at the part&apos;s pivot; put the curve on &quot;%1&quot;</source>
        <translation>это вспомогательный узел экспортёра, и он стоит не на оси детали; перенесите кривую на «%1»</translation>
    </message>
    <message>
        <source>%1 turns wheels, and nothing else, by the signals %2 to %3, so these curves would move wrongly: %4</source>
        <translation>%1 вращает сигналами с %2 по %3 колёса и только их, поэтому эти кривые двигались бы неверно: %4</translation>
    </message>
    <message>
        <source>Legacy does not come with %1; choose another module</source>
        <translation>в Legacy нет модуля %1; выберите другой</translation>
    </message>
    <message>
        <source>%1 reads its equipment from the folder of its configs; choose one of those as the Config</source>
        <translation>%1 читает оборудование из папки своих конфигов; выберите один из них в поле «Конфиг»</translation>
    </message>
    <message>
        <source>the module&apos;s header has %1 as signal %2, and the curve follows %3</source>
        <translation>в заголовке модуля %1 — это сигнал %2, а кривая следует за %3</translation>
    </message>
    <message>
        <source>the module&apos;s header has no signal %1, so nothing may set it</source>
        <translation>в заголовке модуля нет сигнала %1, и его может ничто не задавать</translation>
    </message>
    <message>
        <source>the module&apos;s header calls signal %1 &quot;%2&quot;; check which is meant</source>
        <translation>в заголовке модуля сигнал %1 называется «%2»; проверьте, какой имеется в виду</translation>
    </message>
    <message>
        <source>the set has no wheels yet; click one, and press Wheel</source>
        <translation>в наборе ещё нет колёс; щёлкните колесо и нажмите «Колесо»</translation>
    </message>
    <message>
        <source>the set has none of the game&apos;s modules; choose one as its Module</source>
        <translation>у набора нет штатного модуля игры; выберите его в поле «Модуль»</translation>
    </message>
    <message>
        <source>%1 runs as a wagon, on the module freightcar; choose the set&apos;s Module, and press Bind Wheels</source>
        <translation>%1 пойдёт как вагон, на модуле freightcar; выберите модуль набора и нажмите «Привязать колёса»</translation>
    </message>
    <message>
        <source>the launcher cuts a train&apos;s name at its first dot; rename the file</source>
        <translation>лаунчер обрезает имя поезда по первой точке; переименуйте файл</translation>
    </message>
    <message>
        <source>the section lacks Module or ModuleConfig, so the train ends before it</source>
        <translation>в секции нет Module или ModuleConfig, поэтому поезд кончается перед ней</translation>
    </message>
    <message>
        <source>the section has no Count, so it adds no vehicle</source>
        <translation>в секции нет Count, поэтому она не добавляет ни одной единицы</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Модуль</translation>
    </message>
    <message>
        <source>The library that simulates the vehicle. It decides the number of axles, and which signals turn the wheels.</source>
        <translation>Библиотека, которая моделирует подвижную единицу. От неё зависят число осей и сигналы колёс.</translation>
    </message>
    <message>
        <source>Wagon (freightcar)</source>
        <translation>Грузовой (freightcar)</translation>
    </message>
    <message>
        <source>Coach (passcar)</source>
        <translation>Пассажирский (passcar)</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Свой</translation>
    </message>
    <message>
        <source>The Config&apos;s</source>
        <translation>Как у конфига</translation>
    </message>
    <message>
        <source>The name of your module&apos;s library, without a prefix or an extension.</source>
        <translation>Имя библиотеки вашего модуля, без префикса и расширения.</translation>
    </message>
    <message>
        <source>The vehicle&apos;s</source>
        <translation>Как у единицы</translation>
    </message>
    <message>
        <source>Its header</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>The C++ header of the module&apos;s signals, with which the curves are compared.</source>
        <translation>Заголовок C++ с сигналами модуля, с которым сверяются кривые.</translation>
    </message>
    <message>
        <source>Train&apos;s title</source>
        <translation>Имя поезда</translation>
    </message>
    <message>
        <source>The name under which the game&apos;s launcher offers the vehicle.</source>
        <translation>Имя, под которым лаунчер игры предлагает подвижную единицу.</translation>
    </message>
    <message>
        <source>Second cab&apos;s eye</source>
        <translation>Вторая кабина</translation>
    </message>
    <message>
        <source>The driver&apos;s eye in the second cab. If the Config has two cabs and this is unset, it mirrors the first.</source>
        <translation>Глаз машиниста во второй кабине. Если в конфиге две кабины, а поле не задано, он зеркален первому.</translation>
    </message>
    <message>
        <source>It faces</source>
        <translation>Она смотрит</translation>
    </message>
    <message>
        <source>a key holds something that is no number; export the clip again</source>
        <translation>в ключе записано не число; экспортируйте клип заново</translation>
    </message>
    <message>
        <source>What did you come to do?</source>
        <translation>Что вы хотите сделать?</translation>
    </message>
    <message>
        <source>Start from My &amp;Model…</source>
        <translation>Начать со своей &amp;модели…</translation>
    </message>
    <message>
        <source>Or open an example</source>
        <translation>Или откройте пример</translation>
    </message>
    <message>
        <source>Stage a battle</source>
        <translation>Поставить сражение</translation>
    </message>
    <message>
        <source>Make units of your characters, draw armies, give them orders, and export the battle to an engine, to Blender or as a film.</source>
        <translation>Сделайте юнитов из своих персонажей, нарисуйте армии, отдайте приказы и экспортируйте сражение в движок, в Blender или в видео.</translation>
    </message>
    <message>
        <source>Make parts move</source>
        <translation>Оживить детали</translation>
    </message>
    <message>
        <source>Click a wheel, a needle, a lever or a door, and give it a curve that follows a signal.</source>
        <translation>Щёлкните колесо, стрелку, рычаг или дверь и задайте кривую, которая следует за сигналом.</translation>
    </message>
    <message>
        <source>Link a unit&apos;s clips</source>
        <translation>Связать клипы юнита</translation>
    </message>
    <message>
        <source>Draw the graph by which a unit passes from one clip to the next, and try its routes.</source>
        <translation>Нарисуйте граф, по которому юнит переходит от клипа к клипу, и проверьте его маршруты.</translation>
    </message>
    <message>
        <source>Make a building fall</source>
        <translation>Обрушить здание</translation>
    </message>
    <message>
        <source>Cut a model into parts, say what rests on what, and knock it down.</source>
        <translation>Разрежьте модель на части, укажите, что на чём держится, и обрушьте её.</translation>
    </message>
    <message>
        <source>Mod a game</source>
        <translation>Сделать мод для игры</translation>
    </message>
    <message>
        <source>Open one of a game&apos;s own files, see it move as the game moves it, change it, and write it back with nothing else disturbed.</source>
        <translation>Откройте файл игры, посмотрите, как он движется в игре, измените его и запишите обратно, не затронув остального.</translation>
    </message>
    <message>
        <source>Reverting &quot;%1&quot;…</source>
        <translation>Откат «%1»…</translation>
    </message>
    <message>
        <source>Move to Folder</source>
        <translation>Переместить в папку</translation>
    </message>
    <message>
        <source>Type a folder&apos;s name, or choose one. Empty means no folder.</source>
        <translation>Введите или выберите имя папки. Пустое имя означает «без папки».</translation>
    </message>
    <message>
        <source>Move to F&amp;older…</source>
        <translation>Переместить в п&amp;апку…</translation>
    </message>
    <message>
        <source>Mark Wheel</source>
        <translation>Отметить колесо</translation>
    </message>
    <message>
        <source>&quot;%1&quot; rolls at a radius of %2.</source>
        <translation>«%1» катится с радиусом %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; no longer rolls.</source>
        <translation>«%1» больше не катится.</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Дубль %1</translation>
    </message>
    <message>
        <source>Keep Take</source>
        <translation>Сохранить дубль</translation>
    </message>
    <message>
        <source>Keep the battle as it is under a name, to compare with or go back to</source>
        <translation>Сохранить нынешнее сражение под именем, чтобы сравнить с ним или вернуться к нему</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Сравнить</translation>
    </message>
    <message>
        <source>Show it beside the battle, in the view and in the Takes dock</source>
        <translation>Показать его рядом со сражением: в виде и на панели «Дубли»</translation>
    </message>
    <message>
        <source>Go Back to It</source>
        <translation>Вернуться к нему</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Дубли</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 в %2</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Без победителя</translation>
    </message>
    <message>
        <source>Go Back to Take</source>
        <translation>Вернуться к дублю</translation>
    </message>
    <message>
        <source>Take</source>
        <comment>of a battle</comment>
        <translation>Дубль</translation>
    </message>
    <message>
        <source>a wheel needs a name of its own; rename it in the Parts dock</source>
        <translation>колесу нужно собственное имя; переименуйте его на панели «Части»</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Слоты</translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation>Объёмы</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not round from the side, so it is no wheel; if the wheel is a piece of it, use Split in the Parts dock first</source>
        <translation>«%1» сбоку не круглый, поэтому это не колесо; если колесо — его часть, сначала разделите его на панели «Части»</translation>
    </message>
    <message>
        <source>two clips would both be the sequence %1 in the game; rename one</source>
        <translation>два клипа стали бы в игре одной последовательностью %1; переименуйте один из них</translation>
    </message>
    <message>
        <source>%1 would read its equipment from the folder of %2; choose one of its own configs</source>
        <translation>%1 прочитал бы оборудование из папки %2; выберите один из его собственных конфигов</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a curve of another kind; change that in the Curves workspace</source>
        <translation>у «%1» есть кривая другого вида; измените её в рабочей области «Кривые»</translation>
    </message>
    <message>
        <source>Errors that would be written into the game&apos;s files: %1.</source>
        <translation>Ошибок, которые попадут в файлы игры: %1.</translation>
    </message>
    <message>
        <source>Write &amp;Anyway</source>
        <translation>&amp;Всё равно записать</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>an MP4 needs ffmpeg, which could not be started; install it (on Debian: apt-get install ffmpeg; on Windows: winget install ffmpeg), choose it in Preferences, or write PNGs</source>
        <translation>для MP4 нужен ffmpeg, а его не удалось запустить; установите его (в Debian: apt-get install ffmpeg; в Windows: winget install ffmpeg), укажите его в настройках или записывайте PNG</translation>
    </message>
    <message>
        <source>an MP4 needs a temporary folder (%1); check %2</source>
        <translation>для MP4 нужна временная папка (%1); проверьте %2</translation>
    </message>
    <message>
        <source>Found on the path</source>
        <translation>Ищется в PATH</translation>
    </message>
    <message>
        <source>Choose the Program</source>
        <translation>Выбрать программу</translation>
    </message>
    <message>
        <source>ffmpeg, for MP4 films</source>
        <translation>ffmpeg для фильмов MP4</translation>
    </message>
    <message>
        <source>rendering needs a temporary folder (%1); check %2</source>
        <translation>для рендеринга нужна временная папка (%1); проверьте %2</translation>
    </message>
    <message>
        <source>These files of the folder are not in the project, and stay as they are: %1.</source>
        <translation>Этих файлов папки нет в проекте, и они останутся как есть: %1.</translation>
    </message>
    <message>
        <source>Steam has %1 here:</source>
        <translation>В Steam игра %1 находится здесь:</translation>
    </message>
    <message>
        <source>Another Folder…</source>
        <translation>Другая папка…</translation>
    </message>
    <message>
        <source>Imported %1 as the model of the curves.</source>
        <translation>Файл %1 импортирован как модель кривых.</translation>
    </message>
    <message>
        <source>Another program has it open</source>
        <translation>Файл открыт в другой программе</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available, so nothing can be drawn in 3D; install the driver of the graphics card&apos;s maker, or on Debian libgl1-mesa-dri</source>
        <translation>OpenGL 3.3 недоступен, поэтому 3D не отображается; установите драйвер от производителя видеокарты или, в Debian, libgl1-mesa-dri</translation>
    </message>
    <message>
        <source>Import Its &amp;Folder</source>
        <translation>Импортировать всю &amp;папку</translation>
    </message>
    <message>
        <source>It fights in ranks, so it forms up along the front of its rectangle.</source>
        <translation>Армия сражается в строю, поэтому строится вдоль переднего края своего прямоугольника.</translation>
    </message>
    <message>
        <source>Nothing shows its team: choose a part under Team colour, in the Template dock.</source>
        <translation>Сторону ничто не показывает: выберите деталь в разделе «Цвет стороны» на панели «Шаблон».</translation>
    </message>
    <message>
        <source>Ford</source>
        <translation>Брод</translation>
    </message>
    <message>
        <source>deep water parts it from every enemy; for a ford, give a point of the river a depth of under %1 m</source>
        <translation>глубокая вода отделяет её от всех противников; чтобы получился брод, задайте точке реки глубину меньше %1 м</translation>
    </message>
    <message>
        <source>Imported %1 into %2.</source>
        <translation>%1 импортирован в «%2».</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Импорт…</translation>
    </message>
    <message>
        <source>It is in no structure. To put it into one, select a slot and choose it as a variant.</source>
        <translation>Часть не входит ни в одну конструкцию. Чтобы добавить её, выберите слот и укажите её как вариант.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выключен</translation>
    </message>
    <message>
        <source>A battle too large for the memory is recorded on disk, so that an edit of clips, effects or sounds need not simulate it again. The files go when the editor closes.</source>
        <translation>Бой, который не помещается в память, записывается на диск, чтобы после правки клипов, эффектов или звуков его не пришлось рассчитывать заново. Файлы удаляются при закрытии редактора.</translation>
    </message>
    <message>
        <source>Disk cache</source>
        <translation>Дисковый кэш</translation>
    </message>
</context>
<context>
    <name>sandtable::app::Autosave</name>
    <message>
        <source>there is not enough memory</source>
        <translation>не хватает памяти</translation>
    </message>
    <message>
        <source>Autosave failed: %1</source>
        <translation>Автосохранение не удалось: %1</translation>
    </message>
    <message>
        <source>Sandtable ended without saving changes to &quot;%1&quot;. A copy was kept at %2.</source>
        <translation>Sandtable закрылся, не сохранив изменения в «%1». Есть копия от %2.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>The project has been saved since, so the copy lacks that later work.</source>
        <translation>С тех пор проект сохраняли, и в копии нет этой более поздней работы.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Восстановить</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Decide &amp;Later</source>
        <translation>Решить &amp;позже</translation>
    </message>
    <message>
        <source>The copy could not be opened.</source>
        <translation>Не удалось открыть копию.</translation>
    </message>
</context>
<context>
    <name>sandtable::app::MainWindow</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>About Sandtable</source>
        <translation>О Sandtable</translation>
    </message>
    <message>
        <source>Sandtable %1
Build armies, watch them fight, and export the battle.</source>
        <translation>Sandtable %1
Создавайте армии, смотрите, как они сражаются, и экспортируйте бой.</translation>
    </message>
    <message>
        <source>&amp;Search…</source>
        <translation>По&amp;иск…</translation>
    </message>
    <message>
        <source>Find any command or record</source>
        <translation>Найти любую команду или запись</translation>
    </message>
    <message>
        <source>Import &amp;Folder…</source>
        <translation>Импорт &amp;папки…</translation>
    </message>
    <message>
        <source>Import Folder</source>
        <translation>Импорт папки</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Настройки…</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Добавить</translation>
    </message>
    <message>
        <source>&amp;Direct</source>
        <translation>&amp;Режиссура</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>Пр&amp;осмотр</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Next Dock</source>
        <translation>Следующая &amp;панель</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>С&amp;бросить панели</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Начало работы</translation>
    </message>
    <message>
        <source>&amp;About Sandtable</source>
        <translation>&amp;О Sandtable</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
    <message>
        <source>Doc&amp;ks</source>
        <translation>Пане&amp;ли</translation>
    </message>
</context>
<context>
    <name>sandtable::app::ProjectFiles</name>
    <message>
        <source>Sandtable projects (*.sandtable)</source>
        <translation>Проекты Sandtable (*.sandtable)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Создать</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Projects, models and configs (*.sandtable %1)</source>
        <translation>Проекты, модели и конфиги (*.sandtable %1)</translation>
    </message>
    <message>
        <source>Backups (*.sandtable?)</source>
        <translation>Резервные копии (*.sandtable?)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Со&amp;хранить</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Collect Files</source>
        <translation>Со&amp;брать файлы</translation>
    </message>
    <message>
        <source>Copy the models and images that the project uses into its own folder</source>
        <translation>Скопировать модели и изображения проекта в его папку</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is open in another Sandtable, on %2. Saving in one would replace what was saved in the other.</source>
        <translation>«%1» уже открыт в другом Sandtable, на %2. Сохранение в одном заменит сохранённое в другом.</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <translation>&amp;Продолжить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Something else has changed &quot;%1&quot;, and you have unsaved changes. Reloading drops those, but can be undone.</source>
        <translation>Другая программа изменила «%1», а у вас есть несохранённые правки. Перезагрузка отбросит их, но её можно отменить.</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>&amp;Оставить моё</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Перезагрузить</translation>
    </message>
    <message>
        <source>Something else has changed &quot;%1&quot;. Reloading it can be undone.</source>
        <translation>Файл «%1» изменён другой программой. Перезагрузку можно будет отменить.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Перезагрузка</translation>
    </message>
    <message>
        <source>The project could not be opened.</source>
        <translation>Не удалось открыть проект.</translation>
    </message>
    <message>
        <source>The files of &quot;%1&quot; are no longer on disk. Save it again? Models and other files that lay in its folder cannot be brought back.</source>
        <translation>Файлов «%1» больше нет на диске. Сохранить проект заново? Модели и другие файлы из его папки восстановить нельзя.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changes that are not saved. Save them?</source>
        <translation>В «%1» есть несохранённые изменения. Сохранить их?</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>Something else has changed &quot;%1&quot;, and saving replaces that.</source>
        <translation>Файл «%1» изменён другой программой, и сохранение заменит эти изменения.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Заменить</translation>
    </message>
    <message>
        <source>The project could not be saved.</source>
        <translation>Не удалось сохранить проект.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Сохранено: %1.</translation>
    </message>
    <message>
        <source>Saved, but without a backup: %1</source>
        <translation>Сохранено, но без резервной копии: %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Недавние</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Пока нет</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>Открыть при&amp;мер</translation>
    </message>
</context>
<context>
    <name>sandtable::app::ShortcutsPage</name>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Новая клавиша</translation>
    </message>
    <message>
        <source>No Key</source>
        <translation>Без клавиши</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>По умолчанию</translation>
    </message>
</context>
<context>
    <name>sandtable::app::StatusBar</name>
    <message>
        <source>%1 of %2 alive</source>
        <translation>Живых: %1 из %2</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 кадр/с</translation>
    </message>
</context>
<context>
    <name>sandtable::app::Workspaces</name>
    <message>
        <source>%1 Workspace</source>
        <translation>Режим «%1»</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::AreaTool</name>
    <message>
        <source>Drag from the centre outwards · An order can wait for an army to enter the area, or shoot at it · Esc cancels</source>
        <translation>Тяните от центра наружу · Приказ может ждать, пока армия войдёт в область, или велеть стрелять по ней · Esc — отмена</translation>
    </message>
    <message>
        <source>Draw Area</source>
        <translation>Нарисовать область</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::ArmyBrush</name>
    <message>
        <source>Select a painted army to erase from.</source>
        <translation>Выберите нарисованную армию, чтобы стирать из неё.</translation>
    </message>
    <message>
        <source>%L1 units</source>
        <translation>Юнитов: %L1</translation>
    </message>
    <message>
        <source>A new army</source>
        <translation>Новая армия</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Плотность</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::BalancePanel</name>
    <message>
        <source>Run</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>Fight the battle with each seed, in the background</source>
        <translation>Провести бой с каждым зерном в фоне</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Сохранить в CSV…</translation>
    </message>
    <message>
        <source>%1 seeds</source>
        <translation>Зёрен: %1</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Число зёрен</translation>
    </message>
    <message>
        <source>Fighting…</source>
        <translation>Идут бои…</translation>
    </message>
    <message>
        <source>Press Run to see who wins how often.</source>
        <translation>Запустите бои, чтобы узнать, кто как часто побеждает.</translation>
    </message>
    <message>
        <source>Wins in %1:</source>
        <translation>Победы (боёв: %1):</translation>
    </message>
    <message>
        <source>Before your last changes:</source>
        <translation>До последних изменений:</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>undecided &lt;b&gt;%1%&lt;/b&gt;</source>
        <translation>без победителя &lt;b&gt;%1%&lt;/b&gt;</translation>
    </message>
    <message>
        <source>(%1 has the most left in %2)</source>
        <translation>(из них с перевесом у %1: %2)</translation>
    </message>
    <message>
        <source>Change Seed</source>
        <translation>Сменить зерно</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Сохранить в CSV</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Таблицы (*.csv)</translation>
    </message>
    <message>
        <source>balance</source>
        <translation>баланс</translation>
    </message>
    <message>
        <source>The table could not be saved.</source>
        <translation>Не удалось сохранить таблицу.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>never fires</source>
        <translation>не срабатывает</translation>
    </message>
    <message>
        <source>fires in %1%, at about %2</source>
        <translation>срабатывает в %1%, около %2</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::BattleView</name>
    <message>
        <source>&amp;Top View</source>
        <translation>Вид &amp;сверху</translation>
    </message>
    <message>
        <source>Look straight down, or in perspective again</source>
        <translation>Смотреть прямо вниз или снова в перспективе</translation>
    </message>
    <message>
        <source>Fl&amp;y Camera</source>
        <translation>Режим по&amp;лёта</translation>
    </message>
    <message>
        <source>Fly: right drag looks round, the wheel flies ahead, middle drag slides</source>
        <translation>Полёт: правая кнопка — осмотреться, колесо — лететь вперёд, средняя кнопка — сдвиг</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>Показать &amp;всё</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::BombardTool</name>
    <message>
        <source>Click a building to bring all of it down · Ctrl+click for that one part · Esc cancels</source>
        <translation>Щёлкните здание, чтобы снести его целиком · Ctrl+щелчок — одну часть · Esc — отмена</translation>
    </message>
    <message>
        <source>%1 (Ctrl: only %2)</source>
        <translation>%1 (Ctrl: только %2)</translation>
    </message>
    <message>
        <source>Their shots break nothing. Give their unit Damage to parts, under Heavy weapon.</source>
        <translation>Их выстрелы ничего не ломают. Задайте их юниту «Урон частям» в разделе «Тяжёлое оружие».</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::BonesPanel</name>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Guess all the bones again</source>
        <translation>Угадать все кости заново</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Скелет</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>A model&apos;s bones are listed here.</source>
        <translation>Здесь перечислены кости модели.</translation>
    </message>
    <message>
        <source>A humanoid, who can play any other humanoid&apos;s clips.</source>
        <translation>Гуманоид: может играть клипы любого другого гуманоида.</translation>
    </message>
    <message>
        <source>Change Bone</source>
        <translation>Изменить кость</translation>
    </message>
    <message>
        <source>No humanoid: %1.</source>
        <translation>Не гуманоид: %1.</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::BrushTool</name>
    <message>
        <source>%1: drag on the terrain · Ctrl does the opposite · [ and ] change the size · Esc cancels</source>
        <translation>%1: ведите по ландшафту · Ctrl — наоборот · [ и ] — размер · Esc — отмена</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::BuildingTool</name>
    <message>
        <source>Click on the terrain to stand %1 there, or drag to turn it · Select another structure to place that · Esc finishes</source>
        <translation>Щёлкните по ландшафту, чтобы поставить %1, или тяните для поворота · Выберите другую конструкцию, чтобы ставить её · Esc — завершить</translation>
    </message>
    <message>
        <source>Add Building</source>
        <translation>Добавить здание</translation>
    </message>
    <message>
        <source>Press Add Structure first, or open %1</source>
        <translation>Сначала нажмите «Добавить конструкцию» или откройте %1</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::CameraController</name>
    <message>
        <source>Add &amp;Camera</source>
        <translation>Добавить &amp;камеру</translation>
    </message>
    <message>
        <source>Make a camera of the view, with a key at the playhead</source>
        <translation>Создать камеру из вида, с ключом на курсоре времени</translation>
    </message>
    <message>
        <source>&amp;Look Through</source>
        <translation>Вид &amp;из камеры</translation>
    </message>
    <message>
        <source>Key Ca&amp;mera</source>
        <translation>Кл&amp;юч камеры</translation>
    </message>
    <message>
        <source>Put the camera where the view is now, at the playhead</source>
        <translation>Поставить камеру на место текущего вида, с ключом на курсоре времени</translation>
    </message>
    <message>
        <source>Follow &amp;Soldier</source>
        <translation>Следовать за бой&amp;цом</translation>
    </message>
    <message>
        <source>Keep him in the middle of the view</source>
        <translation>Держать его в центре вида</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Следовать</translation>
    </message>
    <message>
        <source>Move the playhead, move the view, and press Key Camera.</source>
        <translation>Сдвиньте курсор времени, измените вид и нажмите «Ключ камеры».</translation>
    </message>
    <message>
        <source>Looking through %1 · Move the view and press {keyCamera} to key it here · {lookThrough} or Esc leaves</source>
        <translation>Вид из камеры %1 · Измените вид и нажмите {keyCamera}, чтобы поставить здесь ключ · {lookThrough} или Esc — выход</translation>
    </message>
    <message>
        <source>Move the view and press {keyCamera} to key %1 here · {lookThrough} looks through it</source>
        <translation>Измените вид и нажмите {keyCamera}, чтобы поставить здесь ключ %1 · {lookThrough} — вид из камеры</translation>
    </message>
    <message>
        <source>Key Camera</source>
        <translation>Ключ камеры</translation>
    </message>
    <message>
        <source>Add Followin&amp;g Camera</source>
        <translation>Добавить следя&amp;щую камеру</translation>
    </message>
    <message>
        <source>Make a camera that keeps looking at the selected army or soldier</source>
        <translation>Создать камеру, которая следит за выбранной армией или солдатом</translation>
    </message>
    <message>
        <source>See the battle as the selected camera or the film does</source>
        <translation>Смотреть на бой через выбранную камеру или как в фильме</translation>
    </message>
    <message>
        <source>Add S&amp;hot</source>
        <translation>Добавить п&amp;лан</translation>
    </message>
    <message>
        <source>Have the film cut to this camera at the playhead</source>
        <translation>Переключить фильм на эту камеру на текущем кадре</translation>
    </message>
    <message>
        <source>To cut between cameras, select one, move the playhead, and press Add Shot.</source>
        <translation>Для монтажа выберите камеру, перейдите к нужному кадру и нажмите «Добавить план».</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>За %1</translation>
    </message>
    <message>
        <source>Add Shot</source>
        <translation>Добавить план</translation>
    </message>
    <message>
        <source>The film lasts %1.</source>
        <translation>Фильм длится %1.</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::ChainEditorState</name>
    <message>
        <source>Tick %1</source>
        <translation>Такт %1</translation>
    </message>
    <message>
        <source>In the battle the unit makes the requests. Try your own in the Chains workspace.</source>
        <translation>В бою запросы делает юнит. Свои можно опробовать в режиме «Цепочки».</translation>
    </message>
    <message>
        <source>Request %1</source>
        <translation>Запросить %1</translation>
    </message>
    <message>
        <source>Change Situation</source>
        <translation>Изменить ситуацию</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::ChainLanes</name>
    <message>
        <source>Tick %1: %2, %3</source>
        <translation>Такт %1: %2, %3</translation>
    </message>
    <message>
        <source>Tick %1: sounds %2</source>
        <translation>Такт %1: звуки %2</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Сценарий</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>Move in Time</source>
        <translation>Сдвиг во времени</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::ChainsView</name>
    <message>
        <source>To see it move, choose the set&apos;s model in Properties.</source>
        <translation>Чтобы увидеть движение, выберите модель набора в Свойствах.</translation>
    </message>
    <message>
        <source>Drag a node onto another for a chain, or its + anywhere · Double-click a chain or a node to request it · Wheel zooms · Middle drag pans</source>
        <translation>Цепочка: тяните узел на другой или его + куда угодно · Двойной щелчок по цепочке или узлу — запрос · Колесо — масштаб · СКМ — сдвиг</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::ClipsPanel</name>
    <message>
        <source>Add Clip Files…</source>
        <translation>Добавить файлы клипов…</translation>
    </message>
    <message>
        <source>Cut a Clip</source>
        <translation>Вырезать клип</translation>
    </message>
    <message>
        <source>Cut a clip from the selected one, starting at the playhead</source>
        <translation>Вырезать клип из выбранного, начиная с курсора времени</translation>
    </message>
    <message>
        <source>Use for %1</source>
        <translation>Назначить: %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>A model&apos;s clips are listed here.</source>
        <translation>Здесь перечислены клипы модели.</translation>
    </message>
    <message>
        <source>It has no clips. Add them from files.</source>
        <translation>Клипов нет. Добавьте их из файлов.</translation>
    </message>
    <message>
        <source>Clips: %1. Click one to play it.</source>
        <translation>Клипов: %1. Щёлкните клип для просмотра.</translation>
    </message>
    <message>
        <source>Add Clip Files</source>
        <translation>Добавить файлы клипов</translation>
    </message>
    <message>
        <source>cut %1</source>
        <translation>отрезок %1</translation>
    </message>
    <message>
        <source>Change Clips</source>
        <translation>Изменить клипы</translation>
    </message>
    <message>
        <source>Add clips from other files: the same skeleton, any humanoid&apos;s, or geometry caches</source>
        <translation>Добавить клипы из других файлов: того же скелета, любого гуманоида или кэши геометрии</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::CurvePanel</name>
    <message>
        <source>Double-click adds a point</source>
        <translation>Двойной щелчок: точка</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Привязка</translation>
    </message>
    <message>
        <source>Snap points to the grid; Shift does the opposite</source>
        <translation>Привязывать точки к сетке; с Shift — наоборот</translation>
    </message>
    <message>
        <source>Show the whole curve</source>
        <translation>Показать всю кривую</translation>
    </message>
    <message>
        <source>Click a unit that has curves, to see them follow it at the playhead.</source>
        <translation>Щёлкните юнит с кривыми, чтобы увидеть их работу на курсоре времени.</translation>
    </message>
    <message>
        <source>The set&apos;s engine does not play this curve. Problems says why.</source>
        <translation>Движок набора не играет эту кривую. Причина — в Проблемах.</translation>
    </message>
    <message>
        <source>This part has no curve. Press Wheel, Needle, Lever, Door or Lamp to give it one.</source>
        <translation>У этой части нет кривой. Нажмите «Колесо», «Стрелка», «Рычаг», «Дверь» или «Лампа».</translation>
    </message>
    <message>
        <source>Click a part of the model, or a curve in the outliner.</source>
        <translation>Щёлкните часть модели или кривую в Составе.</translation>
    </message>
    <message>
        <source>Value by signal %1</source>
        <translation>Значение по сигналу %1</translation>
    </message>
    <message>
        <source>This type has no points.</source>
        <translation>У этого типа нет точек.</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::CurvePlot</name>
    <message>
        <source>Double-click to add a point. Drag points, or a box round several; Delete removes them.
The wheel zooms, and the middle button pans.</source>
        <translation>Двойной щелчок добавляет точку. Перетаскивайте точки или обводите их рамкой; Delete удаляет их.
Колесо меняет масштаб, средняя кнопка сдвигает вид.</translation>
    </message>
    <message>
        <source>Move Points</source>
        <translation>Сдвинуть точки</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>Добавить точку</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::CurvesView</name>
    <message>
        <source>The model in hand</source>
        <translation>Текущая модель</translation>
    </message>
    <message>
        <source>Dri&amp;ver&apos;s View</source>
        <translation>Вид &amp;машиниста</translation>
    </message>
    <message>
        <source>Face &amp;On</source>
        <translation>По &amp;оси</translation>
    </message>
    <message>
        <source>Model &amp;Alone</source>
        <translation>Одна мо&amp;дель</translation>
    </message>
    <message>
        <source>Leave out the vehicle&apos;s other models</source>
        <translation>Скрыть остальные модели ПЕ</translation>
    </message>
    <message>
        <source>Say where the driver&apos;s eye is: to the right, ahead and up.</source>
        <translation>Укажите, где глаз машиниста: вправо, вперёд и вверх.</translation>
    </message>
    <message>
        <source>Drop a model, or a vehicle&apos;s config, here</source>
        <translation>Перетащите сюда модель или конфиг ПЕ</translation>
    </message>
    <message>
        <source>%1: signal %2 at %3 gives %4</source>
        <translation>%1: сигнал %2 при %3 даёт %4</translation>
    </message>
    <message>
        <source>Press {addPoint} to add a point here, for the signal as it stands · Esc lets go</source>
        <translation>{addPoint} — добавить здесь точку для текущего сигнала · Esc — отпустить</translation>
    </message>
    <message>
        <source>Set the signal, drag the white dot to its mark, and press {addPoint} · Click a coloured dot to choose that axis · {frameSelection} frames the part</source>
        <translation>Задайте сигнал, перетащите белую точку к отметке и нажмите {addPoint} · Цветная точка выбирает ось · {frameSelection} — показать часть</translation>
    </message>
    <message>
        <source>Press Wheel, Needle, Lever, Door or Lamp to give it a curve · Click again for the part that it hangs on</source>
        <translation>Создайте кривую: «Колесо», «Стрелка», «Рычаг», «Дверь» или «Лампа» · Ещё щелчок — родительская часть</translation>
    </message>
    <message>
        <source>Click a part to select its curve or to give it one · Right drag orbits · Wheel zooms · {play} plays</source>
        <translation>Щёлкните часть, чтобы выбрать или создать её кривую · ПКМ — вращать вид · Колесо — масштаб · {play} — пуск</translation>
    </message>
    <message>
        <source>Look from the set&apos;s Driver&apos;s eye, and then from its second cab</source>
        <translation>Смотреть глазами машиниста, а затем из второй кабины</translation>
    </message>
    <message>
        <source>Click to choose %1</source>
        <translation>Щёлкните, чтобы выбрать %1</translation>
    </message>
    <message>
        <source>Look along the part&apos;s axis, as at a gauge; press again for its other side</source>
        <translation>Смотреть вдоль оси детали, как на прибор; повторное нажатие покажет другую сторону</translation>
    </message>
    <message>
        <source>The set has no model yet; press Import</source>
        <translation>У набора ещё нет модели; нажмите «Импорт»</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::EffectPreview</name>
    <message>
        <source>Preview</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Play it once in the middle of the view</source>
        <translation>Проиграть один раз посреди окна</translation>
    </message>
    <message>
        <source>Each change plays once in the middle of the view.</source>
        <translation>Каждое изменение один раз показывается в середине вида.</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::EventStrip</name>
    <message>
        <source>Events</source>
        <translation>События</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::ExportDialog</name>
    <message>
        <source>Export the Battle</source>
        <translation>Экспорт боя</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Пресет</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Что</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Кадры</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Куда</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Экспорт</translation>
    </message>
    <message>
        <source>Type a name to save these settings under</source>
        <translation>Введите имя, чтобы сохранить эти настройки</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Keep these settings in the project</source>
        <translation>Сохранить эти настройки в проекте</translation>
    </message>
    <message>
        <source>The whole battle</source>
        <translation>Весь бой</translation>
    </message>
    <message>
        <source>The team %1, without buildings</source>
        <translation>Сторона %1, без зданий</translation>
    </message>
    <message>
        <source>The army %1, without buildings</source>
        <translation>Армия %1, без зданий</translation>
    </message>
    <message>
        <source>to</source>
        <translation>по</translation>
    </message>
    <message>
        <source>Asked for when you export</source>
        <translation>Запрашивается при экспорте</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>It cannot carry: %1. For a film with all of that, choose Render Video in the File menu.</source>
        <translation>Не передаются: %1. Для фильма со всем этим выберите «Снять видео» в меню «Файл».</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>Replace the preset &quot;%1&quot; with these settings?</source>
        <translation>Заменить пресет «%1» этими настройками?</translation>
    </message>
    <message>
        <source>Save Export Preset</source>
        <translation>Сохранить пресет экспорта</translation>
    </message>
    <message>
        <source>Saved the preset &quot;%1&quot;.</source>
        <translation>Пресет «%1» сохранён.</translation>
    </message>
    <message>
        <source>Export into a Folder</source>
        <translation>Экспорт в папку</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>battle</source>
        <translation>бой</translation>
    </message>
    <message>
        <source>Nothing can be written in %1. Choose another place.</source>
        <translation>Запись в %1 невозможна. Выберите другое место.</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::ExportEstimate</name>
    <message>
        <source>Estimating the size…</source>
        <translation>Оценка размера…</translation>
    </message>
    <message>
        <source>Estimating the size… %1</source>
        <translation>Оценка размера… %1</translation>
    </message>
    <message>
        <source>About %1. %2</source>
        <translation>Около %1. %2</translation>
    </message>
    <message>
        <source>There is not enough memory for this export.</source>
        <translation>Для этого экспорта не хватает памяти.</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::FieldEditor</name>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (не найдено)</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Выбрать цвет</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Выбрать файл</translation>
    </message>
    <message>
        <source>Part of an example</source>
        <translation>Часть примера</translation>
    </message>
    <message>
        <source>Several values</source>
        <translation>Разные значения</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::FieldRow</name>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Back to the inherited or default value</source>
        <translation>Вернуть унаследованное значение или значение по умолчанию</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Изменить «%1»</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::FrontTool</name>
    <message>
        <source>Drag from one end of the new front to the other · Esc cancels</source>
        <translation>Тяните от одного конца нового фронта до другого · Esc — отмена</translation>
    </message>
    <message>
        <source>Select an army first.</source>
        <translation>Сначала выберите армию.</translation>
    </message>
    <message>
        <source>Give Order</source>
        <translation>Отдать приказ</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::GraphCanvas</name>
    <message>
        <source>No route leads there from %1</source>
        <translation>Из %1 туда нет пути</translation>
    </message>
    <message>
        <source>%1: done in %2</source>
        <translation>%1: конец через %2</translation>
    </message>
    <message>
        <source>%1: starts in %2, done in %3</source>
        <translation>%1: начало через %2, конец через %3</translation>
    </message>
    <message>
        <source>Drag to a node for a chain, or to an empty place for a new node. Click for a loop.</source>
        <translation>Тяните на узел — будет цепочка, на пустое место — новый узел. Щелчок создаёт петлю.</translation>
    </message>
    <message>
        <source>Drag this end to another node</source>
        <translation>Перетащите этот конец на другой узел</translation>
    </message>
    <message>
        <source>Drag a node onto another for a chain, or click its + for a loop</source>
        <translation>Тяните узел на другой, чтобы создать цепочку, или щёлкните его + для петли</translation>
    </message>
    <message>
        <source>%1 · %2 plays &quot;%3&quot; at phase %4 · %5</source>
        <translation>%1 · %2 играет «%3», фаза %4 · %5</translation>
    </message>
    <message>
        <source>done</source>
        <translation>готово</translation>
    </message>
    <message>
        <source>on its way</source>
        <translation>в пути</translation>
    </message>
    <message>
        <source>Double-click here to add a node, or start from a Preset.</source>
        <translation>Добавьте узел двойным щелчком здесь или начните с пресета.</translation>
    </message>
    <message>
        <source>Click a unit that has chains, to see them play at the playhead.</source>
        <translation>Щёлкните юнит с цепочками, чтобы увидеть их работу на курсоре времени.</translation>
    </message>
    <message>
        <source>Press Add Chains, or open %1.</source>
        <translation>Нажмите «Добавить цепочки» или откройте %1.</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::GraphEditor</name>
    <message>
        <source>The new node&apos;s name</source>
        <translation>Имя нового узла</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>Узел %1</translation>
    </message>
    <message>
        <source>Add Node</source>
        <translation>Добавить узел</translation>
    </message>
    <message>
        <source>The name of the loop on %1</source>
        <translation>Имя петли на %1</translation>
    </message>
    <message>
        <source>The name of the chain from %1 to %2</source>
        <translation>Имя цепочки из %1 в %2</translation>
    </message>
    <message>
        <source>Add Chain</source>
        <translation>Добавить цепочку</translation>
    </message>
    <message>
        <source>The chain&apos;s name</source>
        <translation>Имя цепочки</translation>
    </message>
    <message>
        <source>The node&apos;s name</source>
        <translation>Имя узла</translation>
    </message>
    <message>
        <source>Rename Node</source>
        <translation>Переименовать узел</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Move Nodes</source>
        <translation>Сдвинуть узлы</translation>
    </message>
    <message>
        <source>Reconnect Chain</source>
        <translation>Пересоединить цепочку</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::GraphPanel</name>
    <message>
        <source>Add Group</source>
        <translation>Добавить группу</translation>
    </message>
    <message>
        <source>Add a group: a further graph, for a part that moves by itself</source>
        <translation>Добавить группу: ещё один граф для части, которая движется отдельно</translation>
    </message>
    <message>
        <source>Add Node</source>
        <translation>Добавить узел</translation>
    </message>
    <message>
        <source>Add a node; or double-click where it should be</source>
        <translation>Добавить узел графа; можно и двойным щелчком в нужном месте</translation>
    </message>
    <message>
        <source>Add Loop</source>
        <translation>Добавить петлю</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Запрос</translation>
    </message>
    <message>
        <source>Play the way to the selected chain or node; or double-click it</source>
        <translation>Проиграть путь до выбранной цепочки или узла; можно и двойным щелчком</translation>
    </message>
    <message>
        <source>Jump Here</source>
        <translation>Сразу сюда</translation>
    </message>
    <message>
        <source>Set the chain at once, whatever the graph says</source>
        <translation>Сразу поставить цепочку, невзирая на граф</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Обратная</translation>
    </message>
    <message>
        <source>Add the chain that plays the selected one backwards</source>
        <translation>Добавить цепочку, играющую выбранную задом наперёд</translation>
    </message>
    <message>
        <source>The first chain plays at the start, and the order decides between equal routes</source>
        <translation>Первая цепочка играет в начале, а порядок решает выбор между равными путями</translation>
    </message>
    <message>
        <source>Move Earlier</source>
        <translation>Раньше</translation>
    </message>
    <message>
        <source>Move the chain earlier. %1</source>
        <translation>Сдвинуть цепочку к началу. %1</translation>
    </message>
    <message>
        <source>Move Later</source>
        <translation>Позже</translation>
    </message>
    <message>
        <source>Move the chain later. %1</source>
        <translation>Сдвинуть цепочку к концу. %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Rename what is selected in the chain graph</source>
        <translation>Переименовать выбранное в графе цепочек</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete what is selected in the chain graph</source>
        <translation>Удалить выбранное в графе цепочек</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Вписать</translation>
    </message>
    <message>
        <source>Show the whole graph</source>
        <translation>Показать весь граф</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Разложить</translation>
    </message>
    <message>
        <source>Lay the graph out afresh</source>
        <translation>Заново разложить граф</translation>
    </message>
    <message>
        <source>Make %1</source>
        <translation>Создать: %1</translation>
    </message>
    <message>
        <source>The preset has replaced the group&apos;s graph. Undo brings the old one back.</source>
        <translation>Пресет заменил граф группы. «Отменить» вернёт прежний.</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Пресет</translation>
    </message>
    <message>
        <source>Replace the first group&apos;s graph with a usual one, or add a weapon&apos;s</source>
        <translation>Заменить граф первой группы типовым или добавить граф оружия</translation>
    </message>
    <message>
        <source>Add Reverse Chain</source>
        <translation>Добавить обратную цепочку</translation>
    </message>
    <message>
        <source>Reorder Chains</source>
        <translation>Изменить порядок цепочек</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::KeyLanes</name>
    <message>
        <source>Move Key</source>
        <translation>Сдвинуть ключ</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::LanesView</name>
    <message>
        <source>Nothing yet. Move the playhead, and press Order or Key.</source>
        <translation>Пока пусто. Сдвиньте курсор времени и нажмите «Приказ» или «Ключ».</translation>
    </message>
    <message>
        <source>Select an army to give it orders and keys.</source>
        <translation>Выберите армию, чтобы задать ей приказы и ключи.</translation>
    </message>
    <message>
        <source>%1
Drag to move it in time; Shift turns snapping off.</source>
        <translation>%1
Тяните, чтобы сдвинуть во времени; Shift отключает привязку.</translation>
    </message>
    <message>
        <source>Move in Time</source>
        <translation>Сдвиг во времени</translation>
    </message>
    <message>
        <source>No shots yet. Select a camera, move the playhead, and press Add Shot.</source>
        <translation>Планов пока нет. Выберите камеру, перейдите к кадру и нажмите «Добавить план».</translation>
    </message>
    <message>
        <source>No keys yet. Move the playhead and the view, and press Key Camera.</source>
        <translation>Ключей пока нет. Выберите кадр, сдвиньте вид и поставьте ключ камеры.</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::LineTool</name>
    <message>
        <source>Click on the terrain for each point, or drag a line · Double-click or Esc finishes</source>
        <translation>Щёлкайте по местности для каждой точки или ведите линию · Двойной щелчок или Esc завершает</translation>
    </message>
    <message>
        <source>Select a river, a road, a fence or a scatter first.</source>
        <translation>Сначала выберите реку, дорогу, забор или россыпь.</translation>
    </message>
    <message>
        <source>Draw Line</source>
        <translation>Черчение линии</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::MaskBrush</name>
    <message>
        <source>Select a ground layer or a scatter first.</source>
        <translation>Сначала выберите слой земли или россыпь.</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Рисовать</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Сила</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::NodeActions</name>
    <message>
        <source>Fix</source>
        <translation>Правка модели</translation>
    </message>
    <message>
        <source>Rename, re-parent, merge and split nodes, move pivots, add helpers and lights, and edit materials</source>
        <translation>Переименовать, объединить и разделить узлы, сменить родителя, сдвинуть опорные точки, добавить пустышки и источники света, изменить материалы</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Переименовать…</translation>
    </message>
    <message>
        <source>Rename the selected part of the model</source>
        <translation>Переименовать выбранную часть модели</translation>
    </message>
    <message>
        <source>Change Parent…</source>
        <translation>Сменить родителя…</translation>
    </message>
    <message>
        <source>Merge Into…</source>
        <translation>Объединить с…</translation>
    </message>
    <message>
        <source>Split into Loose Pieces</source>
        <translation>Разделить на несвязные куски</translation>
    </message>
    <message>
        <source>Move Pivot</source>
        <translation>Сдвинуть опорную точку</translation>
    </message>
    <message>
        <source>Pivot to Middle</source>
        <translation>Опорную точку в центр</translation>
    </message>
    <message>
        <source>Pivot to Base</source>
        <translation>Опорную точку вниз</translation>
    </message>
    <message>
        <source>Edit Material…</source>
        <translation>Изменить материал…</translation>
    </message>
    <message>
        <source>Add Helper</source>
        <translation>Добавить пустышку</translation>
    </message>
    <message>
        <source>helper</source>
        <translation>пустышка</translation>
    </message>
    <message>
        <source>Add Light</source>
        <translation>Добавить свет</translation>
    </message>
    <message>
        <source>light</source>
        <translation>свет</translation>
    </message>
    <message>
        <source>Add &quot;%1&quot;</source>
        <translation>Добавить «%1»</translation>
    </message>
    <message>
        <source>Copy a Node From…</source>
        <translation>Копировать узел из…</translation>
    </message>
    <message>
        <source>Copy a Clip From…</source>
        <translation>Копировать клип из…</translation>
    </message>
    <message>
        <source>Rename Node</source>
        <translation>Переименовать узел</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken; choose another.</source>
        <translation>Имя «%1» занято; выберите другое.</translation>
    </message>
    <message>
        <source>The root</source>
        <translation>Корень</translation>
    </message>
    <message>
        <source>Change Parent</source>
        <translation>Сменить родителя</translation>
    </message>
    <message>
        <source>a helper holds no meshes; use Change Parent instead</source>
        <translation>в пустышке не бывает мешей; используйте «Сменить родителя»</translation>
    </message>
    <message>
        <source>Nothing was merged.</source>
        <translation>Ничего не объединено.</translation>
    </message>
    <message>
        <source>Merge Node</source>
        <translation>Объединить узел</translation>
    </message>
    <message>
        <source>Nothing was split.</source>
        <translation>Ничего не разделено.</translation>
    </message>
    <message>
        <source>Split Node</source>
        <translation>Разделить узел</translation>
    </message>
    <message>
        <source>Pieces: %1, each with its pivot in its middle.</source>
        <translation>Кусков: %1, у каждого опорная точка в центре.</translation>
    </message>
    <message>
        <source>Drag the arrows to move the pivot. The mesh stays where it is.</source>
        <translation>Тяните стрелки, чтобы сдвинуть опорную точку. Меш останется на месте.</translation>
    </message>
    <message>
        <source>Copy From</source>
        <translation>Копировать из</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Чтение %1…</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>Ничего не скопировано.</translation>
    </message>
    <message>
        <source>the file has none; choose another</source>
        <translation>в файле их нет; выберите другой</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Клип</translation>
    </message>
    <message>
        <source>Node, with all under it</source>
        <translation>Узел со всеми потомками</translation>
    </message>
    <message>
        <source>Copy Node</source>
        <translation>Копировать узел</translation>
    </message>
    <message>
        <source>Make Rigid</source>
        <translation>Убрать скиннинг</translation>
    </message>
    <message>
        <source>Replace the skin by parts that each hang on one bone</source>
        <translation>Заменить скиннинг частями, каждая из которых висит на одной кости</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::OutcomesPlot</name>
    <message>
        <source>The survivors with each seed. Click a bar to watch that battle.</source>
        <translation>Выжившие при каждом зерне. Щёлкните столбец, чтобы посмотреть этот бой.</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::Outliner</name>
    <message>
        <source>Show one kind of record</source>
        <translation>Показать записи одного вида</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Select All of These</source>
        <translation>Выбрать их все</translation>
    </message>
    <message>
        <source>Rename Folder…</source>
        <translation>Переименовать папку…</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::OutputQueue</name>
    <message>
        <source>there is not enough memory</source>
        <translation>не хватает памяти</translation>
    </message>
    <message>
        <source>An earlier job is still to write %1. Replace its result with this one?</source>
        <translation>Более ранняя задача ещё должна записать %1. Заменить её результат этим?</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1: ошибка</translation>
    </message>
    <message>
        <source>Exports or renders are not finished. Close the window, and cancel them all? Earlier files stay as they were.</source>
        <translation>Экспорт или рендер ещё не закончен. Закрыть окно и отменить их все? Прежние файлы останутся как были.</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::PartsPanel</name>
    <message>
        <source>All nodes</source>
        <translation>Все узлы</translation>
    </message>
    <message>
        <source>Show the whole tree of nodes, bones included</source>
        <translation>Показать всё дерево узлов, включая кости</translation>
    </message>
    <message>
        <source>Use as Muzzle</source>
        <translation>Сделать дулом</translation>
    </message>
    <message>
        <source>Let the unit&apos;s tracers leave from the selected node</source>
        <translation>Выпускать трассеры юнита из выбранного узла</translation>
    </message>
    <message>
        <source>Change Muzzle</source>
        <translation>Изменить дуло</translation>
    </message>
    <message>
        <source>A model&apos;s parts are listed here.</source>
        <translation>Здесь перечислены части модели.</translation>
    </message>
    <message>
        <source>%L1 of %L2 triangles shown</source>
        <translation>Показано треугольников: %L1 из %L2</translation>
    </message>
    <message>
        <source>Hide Part</source>
        <translation>Скрыть часть</translation>
    </message>
    <message>
        <source>Show Part</source>
        <translation>Показать часть</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::PathTool</name>
    <message>
        <source>Click an enemy soldier to charge his army, or a point on the terrain · Esc cancels</source>
        <translation>Щёлкните бойца врага, чтобы атаковать его армию, или точку ландшафта · Esc — отмена</translation>
    </message>
    <message>
        <source>Click on the terrain for each waypoint, or drag a path · Double-click or Esc finishes</source>
        <translation>Щелчками ставьте точки маршрута на ландшафте или нарисуйте путь · Двойной щелчок или Esc — готово</translation>
    </message>
    <message>
        <source>Select an army first.</source>
        <translation>Сначала выберите армию.</translation>
    </message>
    <message>
        <source>Give Order</source>
        <translation>Отдать приказ</translation>
    </message>
    <message>
        <source>Add Waypoints</source>
        <translation>Добавить точки маршрута</translation>
    </message>
    <message>
        <source>Click an enemy soldier to shoot at his army, or the terrain to shoot at an area · Esc cancels</source>
        <translation>Щёлкните по вражескому солдату, чтобы стрелять по его армии, или по земле, чтобы стрелять по области · Esc — отмена</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::PointTable</name>
    <message>
        <source>Double-click a number, or just type over it. The last row adds a point.</source>
        <translation>Дважды щёлкните число или просто введите новое. Последняя строка добавляет точку.</translation>
    </message>
    <message>
        <source>Change Point</source>
        <translation>Изменить точку</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>Добавить точку</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::Preview</name>
    <message>
        <source>Neither wins</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>%1 (%2) wins in %3 s</source>
        <translation>%1 (%2) побеждает за %3 с</translation>
    </message>
    <message>
        <source>Both fall at %1 s</source>
        <translation>Оба гибнут через %1 с</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::PreviewView</name>
    <message>
        <source>Play this state&apos;s clips</source>
        <translation>Проиграть клипы этого состояния</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Дуэль</translation>
    </message>
    <message>
        <source>Pit it against the unit chosen here; press again for other luck</source>
        <translation>Выставить против выбранного здесь юнита; нажмите снова, чтобы переиграть</translation>
    </message>
    <message>
        <source>The opponent in a duel</source>
        <translation>Противник в дуэли</translation>
    </message>
    <message>
        <source>&amp;Skeleton</source>
        <translation>&amp;Скелет</translation>
    </message>
    <message>
        <source>Show the skeleton</source>
        <translation>Показать скелет</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>&amp;Рёбра</translation>
    </message>
    <message>
        <source>Show the triangles&apos; edges</source>
        <translation>Показать рёбра треугольников</translation>
    </message>
    <message>
        <source>R&amp;each</source>
        <translation>&amp;Охват</translation>
    </message>
    <message>
        <source>Show the sight, range, body and cone of fire, to drag</source>
        <translation>Показать обзор, дальность, тело и конус огня, чтобы менять их мышью</translation>
    </message>
    <message>
        <source>Frame Reac&amp;h</source>
        <translation>Весь о&amp;хват</translation>
    </message>
    <message>
        <source>Step back to see the whole sight and range</source>
        <translation>Отдалиться, чтобы целиком видеть обзор и дальность</translation>
    </message>
    <message>
        <source>Click a part, and pause on a frame · Drag its arrows or rings to key it there · {keyNode} adds a key for the form</source>
        <translation>Щёлкните часть и встаньте на кадр · Тяните стрелки или кольца, чтобы поставить ключ · {keyNode} — ключ для ввода в форме</translation>
    </message>
    <message>
        <source>Drag a dot or a ring to change it · {frameReach} shows sight and range · Click a part to select it · Right drag orbits</source>
        <translation>Тяните точку или кольцо · {frameReach} — обзор и дальность · Щелчок — выбор части · ПКМ — вращение</translation>
    </message>
    <message>
        <source>Click a part to select it · Right drag orbits · Middle drag pans · Wheel zooms · {play} plays</source>
        <translation>Щелчок — выбор части · ПКМ — вращение · СКМ — панорама · Колесо — масштаб · {play} — пуск</translation>
    </message>
    <message>
        <source>Muzzle</source>
        <translation>Дуло</translation>
    </message>
    <message>
        <source>Line-up</source>
        <translation>Шеренга</translation>
    </message>
    <message>
        <source>Show several in a row, as their kit varies them; press again for others</source>
        <translation>Показать нескольких в ряд с разным снаряжением; нажмите ещё раз, чтобы увидеть других</translation>
    </message>
    <message>
        <source>Drag an arrow to move it, or a ring to turn it · Right drag orbits · {play} plays</source>
        <translation>Тяните стрелку, чтобы сдвинуть, или кольцо, чтобы повернуть · Правая кнопка вращает вид · {play} — воспроизведение</translation>
    </message>
    <message>
        <source>Wheels</source>
        <translation>Колёса</translation>
    </message>
    <message>
        <source>Click each wheel, and it rolls in the battle at its measured radius</source>
        <translation>Щёлкните каждое колесо, и в сражении оно покатится с измеренным радиусом</translation>
    </message>
    <message>
        <source>Click a wheel to make it roll, and again to stop it · Right drag orbits · Esc ends</source>
        <translation>Щелчок запускает колесо, второй останавливает · Правая кнопка вращает вид · Esc завершает</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::ProblemsModel</name>
    <message>
        <source>Record</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Проблема</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Исправление</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>В файле</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::ProblemsPanel</name>
    <message>
        <source>No problems. Missing files, unknown names and bad values will be listed here.</source>
        <translation>Проблем нет. Здесь появятся ненайденные файлы, неизвестные имена и неверные значения.</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Исправление</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Найти…</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>Найти %1</translation>
    </message>
    <message>
        <source>Locate Files</source>
        <translation>Найти файлы</translation>
    </message>
    <message>
        <source>Files located: %1.</source>
        <translation>Найдено файлов: %1.</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::PropTool</name>
    <message>
        <source>Click on the terrain to stand one there, or drag to turn it · Esc finishes</source>
        <translation>Щёлкните по местности, чтобы поставить, или тяните, чтобы повернуть · Esc завершает</translation>
    </message>
    <message>
        <source>Add Prop</source>
        <translation>Добавление объекта</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::PropertiesPanel</name>
    <message>
        <source>Records of several kinds are selected. Select one kind to edit its fields.</source>
        <translation>Выбраны записи разных видов. Выберите один вид, чтобы править его поля.</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::QueueStatus</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Stop this job. Earlier files stay as they were.</source>
        <translation>Остановить эту задачу. Прежние файлы останутся как были.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ход работы</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>В очереди: %1</translation>
    </message>
    <message>
        <source>Cancel: %1</source>
        <translation>Отменить: %1</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробности</translation>
    </message>
    <message>
        <source>Show what happened</source>
        <translation>Показать, что произошло</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::RecordForm</name>
    <message>
        <source>%1 (%2 overridden)</source>
        <translation>%1 (изменено: %2)</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::RecordHeader</name>
    <message>
        <source>and %1 more</source>
        <translation>и ещё %1</translation>
    </message>
    <message>
        <source>Used by %1</source>
        <translation>Используется в: %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>%1 are selected, and a change goes to all of them.</source>
        <translation>Выбрано: %1. Изменение применится ко всем.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::RecordTableModel</name>
    <message>
        <source>%1
Empty: %2</source>
        <translation>%1
Если пусто: %2</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::ScenarioPanel</name>
    <message>
        <source>Start the Scenario</source>
        <translation>Запустить сценарий</translation>
    </message>
    <message>
        <source>Let the game make its own requests from here on</source>
        <translation>С этого момента игра сама делает запросы</translation>
    </message>
    <message>
        <source>Built %1%</source>
        <translation>Построено %1%</translation>
    </message>
    <message>
        <source>Change one, and the game makes its own requests.</source>
        <translation>Измените что-нибудь, и игра сама сделает запросы.</translation>
    </message>
    <message>
        <source>Use a Preset, or set a Role under Game Settings.</source>
        <translation>Выберите пресет или роль в настройках для игры.</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::SelectTool</name>
    <message>
        <source>Drag the building to move it, or its dot to turn it · {move} gives it arrows · {frameSelection} frames it · Esc cancels</source>
        <translation>Тяните здание для сдвига, его точку — для поворота · {move} — стрелки · {frameSelection} — показать · Esc — отмена</translation>
    </message>
    <message>
        <source>Click a soldier or drag a box to select armies · Right drag orbits · Middle drag pans · Wheel zooms · {play} plays</source>
        <translation>Выберите армии щелчком по бойцу или рамкой · ПКМ — вращение · СКМ — панорама · Колесо — масштаб · {play} — пуск</translation>
    </message>
    <message>
        <source>Drag a dot, or a soldier to move where his army starts · {select} reshapes, {move} moves, {turn} turns, {scale} scales · {frameSelection} frames it · Esc cancels</source>
        <translation>Тяните точку или бойца, чтобы сдвинуть старт армии · {select} — форма, {move} — сдвиг, {turn} — поворот, {scale} — масштаб · {frameSelection} — показать · Esc — отмена</translation>
    </message>
    <message>
        <source>Move Army</source>
        <translation>Сдвинуть армию</translation>
    </message>
    <message>
        <source>Move Building</source>
        <translation>Сдвинуть здание</translation>
    </message>
    <message>
        <source>Drag a dot to change it, or a prop to move it · {frameSelection} frames it · Esc cancels</source>
        <translation>Тяните точку, чтобы изменить, или объект, чтобы сдвинуть · {frameSelection} показывает · Esc отменяет</translation>
    </message>
    <message>
        <source>Move Prop</source>
        <translation>Перемещение объекта</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::SetList</name>
    <message>
        <source>Finds a set by its name, or by its model&apos;s path</source>
        <translation>Поиск набора по имени или по пути его модели</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::ShapeTool</name>
    <message>
        <source>Drag from one end of the line to the other</source>
        <translation>Тяните от одного конца линии к другому</translation>
    </message>
    <message>
        <source>Drag from the centre outwards</source>
        <translation>Тяните от центра наружу</translation>
    </message>
    <message>
        <source>Drag from the wedge&apos;s back to its tip</source>
        <translation>Тяните от основания клина к острию</translation>
    </message>
    <message>
        <source>Drag from corner to corner</source>
        <translation>Тяните от угла к углу</translation>
    </message>
    <message>
        <source>Draw Army</source>
        <translation>Нарисовать армию</translation>
    </message>
    <message>
        <source>Density Map</source>
        <translation>Карта плотности</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Изображения (%1)</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Плотность</translation>
    </message>
    <message>
        <source>%1 · Select a team or a unit to draw that · Ctrl: another team · Shift keeps the tool</source>
        <translation>%1 · Выберите сторону или юнит · Ctrl: другая сторона · Shift оставляет инструмент</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::SignalBoard</name>
    <message>
        <source>Each signal that a curve follows gets a slider here.</source>
        <translation>Здесь появится ползунок для каждого сигнала, которому следует кривая.</translation>
    </message>
    <message>
        <source>Number, name or part</source>
        <translation>Номер, имя или деталь</translation>
    </message>
    <message>
        <source>No signal matches.</source>
        <translation>Подходящих сигналов нет.</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::SignalRow</name>
    <message>
        <source>What drives it. A ramp, sine, step, recording or wheel plays along the timeline.</source>
        <translation>Источник сигнала. Рампа, синус, ступень, запись или колесо играют по шкале времени.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Name Signal</source>
        <translation>Назвать сигнал</translation>
    </message>
    <message>
        <source>Set Signal</source>
        <translation>Задать сигнал</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>Таблицы (%1)</translation>
    </message>
    <message>
        <source>Drive Signal</source>
        <translation>Источник сигнала</translation>
    </message>
    <message>
        <source>Its name, for the C++ header. It moves: %1</source>
        <translation>Имя для заголовка C++. Сигнал двигает: %1</translation>
    </message>
    <message>
        <source>Click to select its curve, and again for the next</source>
        <translation>Щелчок выбирает его кривую, ещё один — следующую</translation>
    </message>
    <message>
        <source>Set Signal %1</source>
        <translation>Задать сигнал %1</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::SoldierMover</name>
    <message>
        <source>Click or drag on the terrain to put him there at this frame · Esc cancels</source>
        <translation>Щёлкните или тяните по ландшафту, чтобы поставить его туда в этом кадре · Esc — отмена</translation>
    </message>
    <message>
        <source>Move Soldier</source>
        <translation>Сдвинуть бойца</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::SoldierPanel</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Здоровье</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Приказ</translation>
    </message>
    <message>
        <source>Killed by</source>
        <translation>Кем убит</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Путь</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 м</translation>
    </message>
    <message>
        <source>Not yet produced</source>
        <translation>Ещё не выпущен</translation>
    </message>
    <message>
        <source>Being built</source>
        <translation>Строится</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>с %1</translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation>%1 м/с</translation>
    </message>
    <message>
        <source>held up</source>
        <translation>задержан</translation>
    </message>
    <message>
        <source>%1% loaded</source>
        <translation>заряжен на %1%</translation>
    </message>
    <message>
        <source>%1 m up</source>
        <translation>на высоте %1 м</translation>
    </message>
    <message>
        <source>Pursues %1</source>
        <translation>Преследует: %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>The fall of %1</source>
        <translation>Обрушение: %1</translation>
    </message>
    <message>
        <source>A key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Leave him out of pictures and exports from this frame on. He still fights.</source>
        <translation>С этого кадра убрать его из изображений и экспорта. Он продолжит сражаться.</translation>
    </message>
    <message>
        <source>Protect</source>
        <translation>Защитить</translation>
    </message>
    <message>
        <source>Keep him from harm from this frame on</source>
        <translation>С этого кадра защитить его от урона</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Убить</translation>
    </message>
    <message>
        <source>Kill him on this frame</source>
        <translation>Убить его в этом кадре</translation>
    </message>
    <message>
        <source>Kill Soldier</source>
        <translation>Убить бойца</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Переставить</translation>
    </message>
    <message>
        <source>Put him elsewhere at this frame</source>
        <translation>Переставить его в этом кадре</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Change his team, speed, state and more from this frame on</source>
        <translation>С этого кадра изменить его сторону, скорость, состояние и прочее</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>Добавить ключ</translation>
    </message>
    <message>
        <source>Click a soldier, at any frame, to see what he is doing and to direct him.</source>
        <translation>Щёлкните бойца в любом кадре, чтобы узнать, чем он занят, и управлять им.</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>Занятие</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Боевой дух</translation>
    </message>
    <message>
        <source>%1% · %2</source>
        <translation>%1% · %2</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::SoundPlayer</name>
    <message>
        <source>Play S&amp;ound</source>
        <translation>Включить &amp;звук</translation>
    </message>
    <message>
        <source>Hear the battle while it plays</source>
        <translation>Слышать бой во время проигрывания</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Прослушать</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::StateTable</name>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Back to what is inherited or guessed</source>
        <translation>Вернуть унаследованное или угаданное</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Клип</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вес</translation>
    </message>
    <message>
        <source>Play this clip</source>
        <translation>Проиграть этот клип</translation>
    </message>
    <message>
        <source>Add a variant for this state</source>
        <translation>Добавить вариант для этого состояния</translation>
    </message>
    <message>
        <source>Remove this clip</source>
        <translation>Убрать этот клип</translation>
    </message>
    <message>
        <source>No clip</source>
        <translation>Нет клипа</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (не найдено)</translation>
    </message>
    <message>
        <source>Change Clips</source>
        <translation>Изменить клипы</translation>
    </message>
    <message>
        <source>Add Action</source>
        <translation>Добавить действие</translation>
    </message>
    <message>
        <source>Give a clip to something finer than a state, such as a block or a cheer</source>
        <translation>Назначить клип тому, что тоньше состояния, например отражению удара или ликованию</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::StepPlot</name>
    <message>
        <source>What the curve gives, second by second, after its signal jumps from its first param to its last</source>
        <translation>Что выдаёт кривая по секундам после скачка сигнала с первого param на последний</translation>
    </message>
    <message>
        <source>After a step: 95% in %1 s</source>
        <translation>После скачка: 95% за %1 с</translation>
    </message>
    <message>
        <source>After a step: it does not settle</source>
        <translation>После скачка: не устанавливается</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::StructureEditorState</name>
    <message>
        <source>The outermost frame never breaks.</source>
        <translation>Внешний каркас не разрушается.</translation>
    </message>
    <message>
        <source>In the battle only shots break parts. Give an army the order Bombard, or knock it out in the Structure workspace.</source>
        <translation>В бою части разрушаются только выстрелами. Дайте армии приказ «Обстрел» или выбейте часть в режиме «Конструкция».</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::StructureView</name>
    <message>
        <source>Select</source>
        <translation>Выбор</translation>
    </message>
    <message>
        <source>Click a part to select it</source>
        <translation>Щёлкните часть, чтобы выбрать её</translation>
    </message>
    <message>
        <source>Knock Out</source>
        <translation>Выбить</translation>
    </message>
    <message>
        <source>Click a part to destroy it, and watch what falls</source>
        <translation>Щёлкните часть, чтобы разрушить её и увидеть, что упадёт</translation>
    </message>
    <message>
        <source>Firing Position</source>
        <translation>Огневая позиция</translation>
    </message>
    <message>
        <source>Click a window, a door or a breach to put a soldier behind it</source>
        <translation>Щёлкните окно, дверь или пролом, чтобы поставить там бойца</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Связать</translation>
    </message>
    <message>
        <source>Choose a model, and click where on the structure it should be</source>
        <translation>Выберите модель и щёлкните её место на конструкции</translation>
    </message>
    <message>
        <source>Draw Cut</source>
        <translation>Разрез</translation>
    </message>
    <message>
        <source>Draw Cut: drag a line across parts to cut them again</source>
        <translation>Разрез: проведите линию через части, чтобы разрезать их ещё раз</translation>
    </message>
    <message>
        <source>Draw Breach</source>
        <translation>Пролом</translation>
    </message>
    <message>
        <source>Draw Breach: draw round a piece of wall to make it a part of its own</source>
        <translation>Пролом: обведите кусок стены, чтобы сделать его отдельной частью</translation>
    </message>
    <message>
        <source>Import a model to have it listed here</source>
        <translation>Импортируйте модель, и она появится здесь</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Put back what has been knocked out</source>
        <translation>Вернуть выбитое на место</translation>
    </message>
    <message>
        <source>&amp;X-ray</source>
        <translation>&amp;Рентген</translation>
    </message>
    <message>
        <source>See through the parts to every fix bone</source>
        <translation>Показать все fix-кости сквозь части</translation>
    </message>
    <message>
        <source>V&amp;olumes</source>
        <translation>&amp;Объёмы</translation>
    </message>
    <message>
        <source>Show every volume: contact in cream, window in cyan, hole in pink, touch in violet</source>
        <translation>Показать все объёмы: контакт — кремовым, окно — голубым, отверстие — розовым, касание — фиолетовым</translation>
    </message>
    <message>
        <source>Explode: move the parts apart</source>
        <translation>Разнос: раздвинуть части</translation>
    </message>
    <message>
        <source> Explode </source>
        <translation> Разнос </translation>
    </message>
    <message>
        <source>Draw round a piece of wall · Esc puts the tool down</source>
        <translation>Обведите кусок стены · Esc — убрать инструмент</translation>
    </message>
    <message>
        <source>Drag a line across the parts to cut · Esc puts the tool down</source>
        <translation>Проведите линию разреза через части · Esc — убрать инструмент</translation>
    </message>
    <message>
        <source>What would fall is red · Click a part to knock it out · Reset puts all back</source>
        <translation>Красное упадёт · Щёлкните часть, чтобы выбить её · «Сброс» вернёт всё на место</translation>
    </message>
    <message>
        <source>Click through a window, a door or a breach · Esc puts the tool down</source>
        <translation>Щёлкните сквозь окно, дверь или пролом · Esc — убрать инструмент</translation>
    </message>
    <message>
        <source>Click where %1 should stand</source>
        <translation>Щёлкните, куда поставить %1</translation>
    </message>
    <message>
        <source>Click a part, then one of its dots for a bone or a volume · What would fall with a part is red · Right drag orbits</source>
        <translation>Щёлкните часть, затем точку её кости или объёма · Красное упадёт вместе с частью · ПКМ — вращать вид</translation>
    </message>
    <message>
        <source>Press Cut into Parts</source>
        <translation>Нажмите «Разрезать на части»</translation>
    </message>
    <message>
        <source>%1 brings down nothing</source>
        <translation>%1 ничего не обрушит</translation>
    </message>
    <message>
        <source>%1 brings down %2</source>
        <translation>%1 обрушит %2</translation>
    </message>
    <message>
        <source>Parts down: %1 of %2</source>
        <translation>Упало частей: %1 из %2</translation>
    </message>
    <message>
        <source>Put the parts together first.</source>
        <translation>Сначала сдвиньте части вместе.</translation>
    </message>
    <message>
        <source>Start on a wall.</source>
        <translation>Начните на стене.</translation>
    </message>
    <message>
        <source>That opening is in the frame; cut it into parts first.</source>
        <translation>Этот проём в каркасе; сначала разрежьте его на части.</translation>
    </message>
    <message>
        <source>There is no opening there. Click through a window, a door or a breach.</source>
        <translation>Здесь нет проёма. Щёлкните сквозь окно, дверь или пролом.</translation>
    </message>
    <message>
        <source>Add Firing Position</source>
        <translation>Добавить огневую позицию</translation>
    </message>
    <message>
        <source>Select a model and press Add Structure, or open %1</source>
        <translation>Выберите модель и нажмите «Добавить конструкцию» или откройте %1</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::SupportGraph</name>
    <message>
        <source>%1 at the playhead · An edit changes every building of the structure %2</source>
        <translation>%1 на курсоре времени · Правка меняет все здания конструкции %2</translation>
    </message>
    <message>
        <source>%1 (%2) %3</source>
        <translation>%1 (%2) %3</translation>
    </message>
    <message>
        <source>or</source>
        <translation>или</translation>
    </message>
    <message>
        <source>Click a building, to see what has fallen of it at the playhead.</source>
        <translation>Щёлкните здание, чтобы увидеть, что в нём упало к курсору времени.</translation>
    </message>
    <message>
        <source>Press Cut into Parts, or add slots in Properties.</source>
        <translation>Нажмите «Разрезать на части» или добавьте слоты в Свойствах.</translation>
    </message>
    <message>
        <source>Regroup Bone</source>
        <translation>Сменить группу кости</translation>
    </message>
    <message>
        <source>A bone stays with its own part. Drag the part&apos;s box to rest it on another.</source>
        <translation>Кость остаётся при своей части. Чтобы опереть часть на другую, перетащите её блок.</translation>
    </message>
    <message>
        <source>Add Support</source>
        <translation>Добавить опору</translation>
    </message>
    <message>
        <source>The part %1 has the new hold in every slot that it fills.</source>
        <translation>Часть %1 получила новое удержание во всех своих слотах.</translation>
    </message>
    <message>
        <source>Knock Out</source>
        <translation>Выбить</translation>
    </message>
    <message>
        <source>Remove This Support</source>
        <translation>Убрать эту опору</translation>
    </message>
    <message>
        <source>Remove Support</source>
        <translation>Убрать опору</translation>
    </message>
    <message>
        <source>Select a model and press Add Structure, or open %1.</source>
        <translation>Выберите модель и нажмите «Добавить конструкцию» или откройте %1.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Соседи</translation>
    </message>
    <message>
        <source>Show only the selected part, what it rests on and what rests on it</source>
        <translation>Показать только выбранную часть, её опоры и то, что держится на ней</translation>
    </message>
    <message>
        <source>Show the whole graph</source>
        <translation>Показать весь граф</translation>
    </message>
    <message>
        <source>Drag a part onto its support · Drag a chip under it onto another, and the part stands while either holds</source>
        <translation>Перетащите часть на опору · Перетащите метку под ней на другую, и часть устоит, пока держит любая</translation>
    </message>
    <message>
        <source>%1 %2. To have it stand while either support holds, drag one of its chips onto the other.</source>
        <translation>%1 %2. Чтобы часть стояла, пока держит любая опора, перетащите одну её метку на другую.</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::SurvivorsPlot</name>
    <message>
        <source>Each team&apos;s survivors</source>
        <translation>Уцелевшие каждой команды</translation>
    </message>
    <message>
        <source>Solid lines are each team&apos;s survivors. Dotted lines are each army&apos;s morale: the army breaks where its line reaches the bottom.</source>
        <translation>Сплошные линии — уцелевшие каждой команды. Пунктирные — боевой дух каждой армии: она бежит, когда линия достигает низа.</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::TakesPanel</name>
    <message>
        <source>Ghosts</source>
        <translation>Призраки</translation>
    </message>
    <message>
        <source>Show pale dots where the take&apos;s units stand at the playhead</source>
        <translation>Показать бледные точки там, где на текущем кадре стоят юниты дубля</translation>
    </message>
    <message>
        <source>Go Back to It</source>
        <translation>Вернуться к нему</translation>
    </message>
    <message>
        <source>Replace the battle with the take. Undo brings it back</source>
        <translation>Заменить сражение дублем. Отмена вернёт его</translation>
    </message>
    <message>
        <source>Press Keep Take before you try something. The take&apos;s outcome and positions are then shown beside the changed battle&apos;s.</source>
        <translation>Нажмите «Сохранить дубль», прежде чем что-то пробовать. Исход и позиции дубля будут показаны рядом с изменённым сражением.</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Сравнить с</translation>
    </message>
    <message>
        <source>Survivors</source>
        <translation>Выжившие</translation>
    </message>
    <message>
        <source>Now, at the playhead</source>
        <translation>Сейчас, на кадре</translation>
    </message>
    <message>
        <source>Take, at the playhead</source>
        <translation>Дубль, на кадре</translation>
    </message>
    <message>
        <source>Now, at the end</source>
        <translation>Сейчас, в конце</translation>
    </message>
    <message>
        <source>Take, at the end</source>
        <translation>Дубль, в конце</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Ничего</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Победитель</translation>
    </message>
    <message>
        <source>The take has an error: %1</source>
        <translation>В дубле ошибка: %1</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::TeamSpots</name>
    <message>
        <source>Part</source>
        <translation>Часть</translation>
    </message>
    <message>
        <source>Click a part in the view, then press this to give it the team&apos;s colour</source>
        <translation>Щёлкните деталь в окне и нажмите сюда, чтобы окрасить её в цвет команды</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Click a colour in the view, then press this to replace it with the team&apos;s</source>
        <translation>Щёлкните цвет в окне и нажмите сюда, чтобы заменить его цветом команды</translation>
    </message>
    <message>
        <source>Change Team Colour</source>
        <translation>Изменить цвет стороны</translation>
    </message>
    <message>
        <source>Takes the team&apos;s colour. Click to remove it.</source>
        <translation>Получает цвет команды. Щёлкните, чтобы убрать.</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::TemplatePanel</name>
    <message>
        <source>Team colour</source>
        <translation>Цвет стороны</translation>
    </message>
    <message>
        <source>This unit is a plain stand-in. Give it a model in Properties, under Body.</source>
        <translation>Этот юнит — простая заглушка. Задайте ему модель в Свойствах, в разделе «Тело».</translation>
    </message>
    <message>
        <source>Check that it stands upright and faces the arrow, then make a unit of it. Its clips and its size are guessed.</source>
        <translation>Проверьте, что модель стоит прямо и смотрит по стрелке, затем создайте из неё юнит. Клипы и размер будут угаданы.</translation>
    </message>
    <message>
        <source>This model is not loaded. If it stays so, Problems says why.</source>
        <translation>Модель не загружена. Если так и останется, причина — в панели «Проблемы».</translation>
    </message>
    <message>
        <source>Drop a character on the window: a glTF, FBX, OBJ or Collada file, or a folder with a mesh and its Maya caches.</source>
        <translation>Перетащите в окно персонажа: файл glTF, FBX, OBJ или Collada либо папку с мешем и его кэшами Maya.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Faint</source>
        <translation>Слабо</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Сильно</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Весь</translation>
    </message>
    <message>
        <source>Change Team Colour</source>
        <translation>Изменить цвет стороны</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::TerrainBrush</name>
    <message>
        <source>Strength</source>
        <translation>Сила</translation>
    </message>
    <message>
        <source>%1 m high</source>
        <translation>высота %1 м</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::TimelinePanel</name>
    <message>
        <source>The current frame</source>
        <translation>Текущий кадр</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Скорость просмотра</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Catching up: frame %1 of %2</source>
        <translation>Расчёт: кадр %1 из %2</translation>
    </message>
    <message>
        <source>Add two armies, then press {play}.</source>
        <translation>Добавьте две армии и нажмите {play}.</translation>
    </message>
    <message>
        <source>Updating poses and effects…</source>
        <translation>Обновление поз и эффектов…</translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <translation>Победитель: %1</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::Toolbox</name>
    <message>
        <source>S&amp;nap</source>
        <translation>&amp;Привязка</translation>
    </message>
    <message>
        <source>Snap to whole metres and to 15°</source>
        <translation>Привязка к целым метрам и к 15°</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Выбор</translation>
    </message>
    <message>
        <source>Select armies, and reshape one by its dots</source>
        <translation>Выбирать армии и менять их форму за точки</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Сдвиг</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::TransportBar</name>
    <message>
        <source>Drop a character here</source>
        <translation>Перетащите сюда персонажа</translation>
    </message>
    <message>
        <source>Rest pose</source>
        <translation>Поза покоя</translation>
    </message>
    <message>
        <source>No clip for %1</source>
        <translation>Нет клипа: %1</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::VideoDialog</name>
    <message>
        <source>Render Video</source>
        <translation>Съёмка видео</translation>
    </message>
    <message>
        <source>&amp;Render…</source>
        <translation>&amp;Снять…</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Камера</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Кадры</translation>
    </message>
    <message>
        <source>The whole layout, from above</source>
        <translation>Вся расстановка, сверху</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Первый кадр</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>Последний кадр</translation>
    </message>
    <message>
        <source>to</source>
        <translation>по</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>There are pictures named %1 already. Replace those of the same frames?</source>
        <translation>Изображения с именем %1 уже есть. Заменить совпадающие кадры?</translation>
    </message>
    <message>
        <source>battle</source>
        <translation>бой</translation>
    </message>
    <message>
        <source>MP4 film (*.mp4);;PNG pictures (*.png)</source>
        <translation>Фильм MP4 (*.mp4);;Изображения PNG (*.png)</translation>
    </message>
    <message>
        <source>The name must end in .mp4 or .png.</source>
        <translation>Имя должно оканчиваться на .mp4 или .png.</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Черновик</translation>
    </message>
    <message>
        <source>The result is an MP4 film, which needs ffmpeg, or numbered PNG pictures. You can go on working while it is rendered.</source>
        <translation>Получится фильм MP4, для которого нужен ffmpeg, или нумерованные PNG. Во время рендера можно продолжать работу.</translation>
    </message>
    <message>
        <source>The film&apos;s shots</source>
        <translation>Планы фильма</translation>
    </message>
    <message>
        <source>Usual sizes</source>
        <translation>Обычные размеры</translation>
    </message>
    <message>
        <source>%1p</source>
        <translation>%1p</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Quick, without shadows or blur</source>
        <translation>Быстро, без теней и размытия</translation>
    </message>
    <message>
        <source>The film&apos;s</source>
        <translation>Как у фильма</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::View</name>
    <message>
        <source>&amp;Frame Selection</source>
        <translation>Показать выбра&amp;нное</translation>
    </message>
    <message>
        <source>Bring what is selected into view</source>
        <translation>Навести вид на выбранное</translation>
    </message>
    <message>
        <source>&amp;Deselect</source>
        <translation>Снять выбо&amp;р</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::Workbench</name>
    <message>
        <source>A file changed on disk, and has been read again.</source>
        <translation>Файл изменился на диске и прочитан заново.</translation>
    </message>
    <message>
        <source>There is not enough memory for this battle. Undo, or lower a count.</source>
        <translation>Для этого боя не хватает памяти. Отмените действие или уменьшите численность.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Добавить: %1</translation>
    </message>
    <message>
        <source>Game &amp;Settings</source>
        <translation>&amp;Настройки для игры</translation>
    </message>
    <message>
        <source>Show the fields and buttons that prepare a record for a game</source>
        <translation>Показать поля и кнопки, которые готовят запись для игры</translation>
    </message>
</context>
<context>
    <name>sandtable::editors::WorldActions</name>
    <message>
        <source>Ground</source>
        <translation>Земля</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Декорации</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Эффекты</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Звуки</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Свет</translation>
    </message>
    <message>
        <source>Change Light</source>
        <translation>Смена освещения</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Добавить: %1</translation>
    </message>
    <message>
        <source>Stand one of the project&apos;s models where you click</source>
        <translation>Поставить одну из моделей проекта там, где вы щёлкнете</translation>
    </message>
    <message>
        <source>Scatter</source>
        <comment>verb</comment>
        <translation>Россыпь</translation>
    </message>
    <message>
        <source>Paint the ground with one of the project&apos;s models</source>
        <translation>Рассыпать кистью одну из моделей проекта</translation>
    </message>
    <message>
        <source>Repeat one of the project&apos;s models along a line</source>
        <translation>Повторить одну из моделей проекта вдоль линии</translation>
    </message>
    <message>
        <source>Place as Prop</source>
        <translation>Поставить как декорацию</translation>
    </message>
    <message>
        <source>Place Model</source>
        <translation>Поставить модель</translation>
    </message>
    <message>
        <source>Scatter Model</source>
        <translation>Рассеять модель</translation>
    </message>
    <message>
        <source>Model Along a Line</source>
        <translation>Модель вдоль линии</translation>
    </message>
</context>
</TS>
