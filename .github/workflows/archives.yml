name: Archives

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: 21, cache: maven }
      - run: mvn -B -ntp -q -DskipTests -Pdist package
      - run: functions/local/target/dist/bin/llms-txt-validator check static/llms.txt --links none
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: functions/local/target/llms-txt-validator-*.tar.gz
          if-no-files-found: error
