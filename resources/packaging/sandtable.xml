<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sandtable">
    <comment>Sandtable project</comment>
    <comment xml:lang="ru">Проект Sandtable</comment>
    <sub-class-of type="application/xml"/>
    <icon name="sandtable"/>
    <glob pattern="*.sandtable"/>
    <glob pattern="*.sandtable[1-9]"/>
  </mime-type>
</mime-info>
