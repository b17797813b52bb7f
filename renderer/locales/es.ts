export default import.meta.glob<string>('./es/*.json', {
  query: '?raw',
  import: 'default',
  eager: true,
});
