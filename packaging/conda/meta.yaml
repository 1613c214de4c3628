# docs/installing.md says how to build this, and what has been tried.
{% set version = load_file_regex(load_file="../../CMakeLists.txt", regex_pattern="project.Undertone VERSION ([0-9.]+)", from_recipe_dir=True).group(1) %}

package:
  name: undertone
  version: "{{ version }}"

source:
  # The last commit, without the checkout's build folder.
  - git_url: ../..
    folder: undertone
  # Not found on conda-forge (QtKeychain only for Qt 5), so build.sh makes private copies.
  - url: https://downloads.sourceforge.net/project/libcsv/libcsv/libcsv-3.0.3/libcsv-3.0.3.tar.gz
    sha256: d9c0431cb803ceb9896ce74f683e6e5a0954e96ae1d9e4028d6e0f967bebd7e4
    folder: libcsv
  - url: https://github.com/jmcnamara/libxlsxwriter/archive/refs/tags/v1.2.4.tar.gz
    sha256: e0db59fc248a5ffa465a05ea83a9d466d4bca0e53ab42771515d4ebb467a41c1
    folder: libxlsxwriter
  - url: https://github.com/mity/md4c/archive/refs/tags/release-0.5.2.tar.gz
    sha256: 55d0111d48fb11883aaee91465e642b8b640775a4d6993c2d0e7a8092758ef21
    folder: md4c
  - url: https://github.com/frankosterfeld/qtkeychain/archive/refs/tags/0.15.0.tar.gz
    sha256: f4254dc8f0933b06d90672d683eab08ef770acd8336e44dfa030ce041dc2ca22
    folder: qtkeychain

build:
  number: 0
  skip: true  # [not linux]
  rpaths:
    - lib
    - lib/undertone

requirements:
  build:
    - {{ compiler("c") }}
    - {{ compiler("cxx") }}
    - cmake >=3.22
    - ninja
    - pkg-config
  host:
    - qt6-main >=6.4
    - qt6-charts
    - qt6-multimedia
    - libgl-devel
    - libsqlite >=3.38
    - libarchive
    - readstat
    - libboost-headers
    - nlohmann_json >=3.10
    - zlib  # for libxlsxwriter
    - libsecret  # for QtKeychain
    - glib  # for QtKeychain
  run:
    - {{ pin_compatible("qt6-main", max_pin="x.x") }}
    - {{ pin_compatible("qt6-charts", max_pin="x.x") }}
    - {{ pin_compatible("qt6-multimedia", max_pin="x.x") }}
    - {{ pin_compatible("readstat", max_pin="x.x") }}
    - libsecret
    - fonts-conda-ecosystem

test:
  commands:
    - export XDG_DATA_HOME="$PWD/data" XDG_CONFIG_HOME="$PWD/config"
    - undertone-cli new test.undertone
    - undertone-cli run test.undertone --set battery --baseline longest
    - undertone-cli publish test.undertone published
    - test -s published/findings.html

about:
  summary: Workbench for the emotional intelligence of language models
  license: GPL-3.0-only
  license_file:
    - undertone/LICENSE
    - libcsv/COPYING.LESSER
    - libxlsxwriter/License.txt
    - md4c/LICENSE.md
    - qtkeychain/COPYING
