// The layers above the club know nothing of the database, only of the refusals that it causes.
export { isDamage, refusalOf } from '#db/file-errors';
