export default import.meta.glob<string>('./en/*.json', {
  query: '?raw',
  import: 'default',
  eager: true,
});
