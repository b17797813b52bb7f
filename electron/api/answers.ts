export const answerCommands = {};
