name: Test and release

on:
  workflow_dispatch:
  pull_request:
  push:
    branches: [main]
    tags: ['v*']

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Let each copy of Electron that the tests fetch start its sandbox
        if: runner.os == 'Linux'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run

  installers:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
            certificate: WINDOWS_CERTIFICATE
          - os: macos-latest
            certificate: MAC_CERTIFICATE
          - os: ubuntu-24.04
            certificate: NO_CERTIFICATE
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci

      - name: Build, and sign a release if there is a certificate
        env:
          CSC_LINK: ${{ github.ref_type == 'tag' && secrets[matrix.certificate] || '' }}
          CSC_KEY_PASSWORD: ${{ secrets[format('{0}_PASSWORD', matrix.certificate)] }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        run: |
          # A missing secret is an empty string, which electron-builder would take for a path.
          if [ -z "$CSC_LINK" ]; then
            unset CSC_LINK CSC_KEY_PASSWORD APPLE_ID APPLE_APP_SPECIFIC_PASSWORD APPLE_TEAM_ID
            export CSC_IDENTITY_AUTO_DISCOVERY=false
          fi
          npm run installers

      - name: Install on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $folder = Join-Path $env:RUNNER_TEMP 'Circolo'
          Start-Process (Get-Item dist/*-win-x64.exe).FullName -ArgumentList '/S', "/D=$folder" -Wait
          "CIRCOLO_INSTALLED=$(Join-Path $folder 'Circolo.exe')" >> $env:GITHUB_ENV
      - name: Install on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*-arm64.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          ditto "$RUNNER_TEMP/image/Circolo.app" /Applications/Circolo.app
          echo CIRCOLO_INSTALLED=/Applications/Circolo.app/Contents/MacOS/Circolo >> "$GITHUB_ENV"
      - name: Install on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y ./dist/*.deb
          echo CIRCOLO_INSTALLED=/opt/Circolo/circolo >> "$GITHUB_ENV"
      - name: Start the installed app, and create a club with it
        run: node build/test.js --project e2e test/e2e/packaged.test.ts

      - uses: actions/upload-artifact@v7
        with:
          name: circolo-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.exe
            dist/*.dmg
            dist/*.deb
            dist/*.tar.gz

  release:
    if: github.ref_type == 'tag'
    needs: [test, installers]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Add the npm package
        run: npm ci && npm run build && npm pack --pack-destination dist
      - name: Publish, with checksums
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum -- * > "$RUNNER_TEMP/SHA256SUMS"
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./* "$RUNNER_TEMP/SHA256SUMS"
