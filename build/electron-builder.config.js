import fs from 'node:fs';
import path from 'node:path';

const buildFolder = import.meta.dirname;

/** Chromium's names for the app's languages; each system knows them by one of these. */
const CHROMIUM_LANGUAGES = ['it', 'en', 'en-GB', 'en-US', 'de', 'es'];

/**
 * The bundle, and of its one dependency only the code and this system's binary.
 * @param {NodeJS.Platform} platform
 * @returns {string[]}
 */
function filesFor(platform) {
  const sqlite = 'node_modules/better-sqlite3';
  return [
    'out',
    '!out/main/cli.js',
    '!node_modules/node-addon-api',
    `!${sqlite}/{deps,src,binding.gyp}`,
    `!${sqlite}/prebuilds/!(${platform}-\${arch}).node`,
  ];
}

/** @type {import('electron-builder').Configuration} */
export default {
  appId: 'org.circolo.app',
  directories: { buildResources: path.join(buildFolder, 'icons'), output: 'dist' },
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  publish: null,
  npmRebuild: false,
  electronLanguages: CHROMIUM_LANGUAGES,
  fileAssociations: [{ ext: 'circolo', name: 'Circolo', mimeType: 'application/x-circolo' }],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    // The test of the packaged app attaches through the inspector.
    enableNodeCliInspectArguments: true,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    resetAdHocDarwinSignature: true,
  },
  // A runtime given as a folder keeps Electron's demonstration app.
  afterPack({ packager, appOutDir }) {
    fs.rmSync(path.join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true });
  },
  win: { files: filesFor('win32'), target: ['nsis', 'portable'] },
  portable: {
    artifactName: '${productName}-${version}-portable.${ext}',
    // Gives each launch a folder of its own. With `false`, which electron-builder's manual advises
    // for that, a second launch empties the folder of the first (see its NsisTarget.js).
    unpackDirName: true,
  },
  mac: {
    files: filesFor('darwin'),
    target: [{ target: 'dmg', arch: ['arm64', 'x64'] }],
    category: 'public.app-category.card-games',
  },
  linux: {
    files: filesFor('linux'),
    // The .deb sets up Chromium's sandbox. An AppImage would silently start without it.
    target: ['deb', 'tar.gz'],
    category: 'Game;CardGame',
    maintainer: 'The Circolo maintainers',
  },
};
