export default import.meta.glob<string>('./it/*.json', {
  query: '?raw',
  import: 'default',
  eager: true,
});
