import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import { isolateNames } from './isolate-names.js';
import { localesApart } from './locales-plugin.js';
import { wat } from './wat-plugin.js';

const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * electron-vite declares `require` in any chunk that calls it, and fflate declares its own.
 * @type {import('vite').Plugin}
 */
const renameOwnRequire = {
  name: 'rename-own-require',
  transform: {
    filter: { id: /node_modules[\\/]fflate[\\/]/ },
    handler: (code) => code.replace(/\b(var |_a = )require\b/g, '$1ownRequire'),
  },
};

/** The bundled libraries and fonts ask for their notices to travel with them. */
const license = { fileName: 'third-party-licences.md' };

/**
 * Those of pdf.js's decoders and fonts are not in its package's own licence.
 * @type {import('vite').Plugin}
 */
const pdfLicences = {
  name: 'pdf-licences',
  generateBundle() {
    const source = ['wasm/LICENSE_JBIG2', 'wasm/LICENSE_OPENJPEG', 'standard_fonts/LICENSE_FOXIT']
      .map((file) => fs.readFileSync(`${root}node_modules/pdfjs-dist/${file}`, 'utf8'))
      .join('\n\n');
    this.emitFile({ type: 'asset', fileName: 'third-party-licences-pdf.txt', source });
  },
};

// Everything but better-sqlite3 is bundled and minified, which nearly halves the time to launch.
export default defineConfig({
  main: {
    plugins: [renameOwnRequire, wat, localesApart],
    build: {
      minify: true,
      license,
      rollupOptions: {
        input: { main: `${root}electron/main.ts`, cli: `${root}electron/cli/main.ts` },
      },
    },
  },
  preload: {
    build: {
      // A sandboxed preload script cannot be an ES module.
      rollupOptions: { input: `${root}electron/preload.ts`, output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: `${root}renderer`,
    plugins: [
      vue({
        features: { optionsAPI: false },
        template: { compilerOptions: { nodeTransforms: [isolateNames] } },
      }),
      pdfLicences,
    ],
    resolve: { alias: { '@': `${root}renderer` } },
    define: { __VUE_I18N_LEGACY_API__: false, __INTLIFY_PROD_DEVTOOLS__: false },
    build: {
      minify: true,
      license,
      assetsInlineLimit: 0,
      // Each file is a round trip to the main process, so the first screen comes in one.
      cssCodeSplit: false,
      chunkSizeWarningLimit: 1500,
      rollupOptions: {
        input: `${root}renderer/index.html`,
        output: { codeSplitting: { groups: [{ name: 'first-screen', tags: ['$initial'] }] } },
      },
    },
  },
});
