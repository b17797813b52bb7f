export default import.meta.glob<string>('./de/*.json', {
  query: '?raw',
  import: 'default',
  eager: true,
});
