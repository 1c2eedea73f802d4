name: Archives

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15-intel, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 21 }
      - run: mvn -B -ntp -q -DskipTests -Pdist package
      - run: functions/local/target/dist/bin/llms-txt-validator check static/llms.txt --links none
      - if: runner.os == 'Windows'
        shell: cmd
        run: functions\local\target\dist\bin\llms-txt-validator.cmd check static\llms.txt --links none
      - name: Try the npm packages outside the checkout
        run: |
          cd "$RUNNER_TEMP"
          cp "$GITHUB_WORKSPACE"/functions/local/target/npm/*.tgz "$GITHUB_WORKSPACE/static/llms.txt" .
          npm install --offline --prefix . ./*.tgz
          npx --no llms-txt-validator check llms.txt --links none
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: |
            functions/local/target/llms-txt-validator-*.tar.gz
            functions/local/target/npm/*.tgz
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
      - name: See that the tag is the version in pom.xml
        run: test -f "ubuntu-24.04/npm/llms-txt-validator-${GITHUB_REF_NAME#v}.tgz"
      - name: Publish the archives and their checksums
        run: |
          mv ./*/*.tar.gz .
          sha256sum -- *.tar.gz >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*.tar.gz SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Publish the npm packages, the main one last
        run: |
          npm config set "$(npm config get registry | sed 's/^https*://'):_authToken" "$NPM_TOKEN"
          for package in ./*/npm/llms-txt-validator-[a-z]*.tgz ./ubuntu-24.04/npm/llms-txt-validator-[0-9]*.tgz; do
            npm publish "$package"
          done
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
