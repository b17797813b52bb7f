/**
 * Compiles WebAssembly's text format: `import bytes from './kernel.wat'` gives the binary module.
 * It is inlined, so a bundle has no file to find at run time.
 * @type {import('vite').Plugin}
 */
export const wat = {
  name: 'wat',
  transform: {
    filter: { id: /\.wat$/ },
    async handler(source, file) {
      const { default: loadWabt } = await import('wabt');
      const module = (await loadWabt()).parseWat(file, source);
      try {
        module.validate();
        const code = `export default new Uint8Array([${module.toBinary({}).buffer.join()}]);`;
        return { code, map: { mappings: '' }, moduleType: 'js' };
      } finally {
        module.destroy();
      }
    },
  },
};
