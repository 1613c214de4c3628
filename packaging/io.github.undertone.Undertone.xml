<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-undertone-study">
    <comment>Undertone study</comment>
    <comment xml:lang="zh_CN">Undertone 研究</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="io.github.undertone.Undertone"/>
    <glob pattern="*.undertone"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="UTon"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
