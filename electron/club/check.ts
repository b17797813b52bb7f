export { checkFile, type FileSummary } from '#db/check';
