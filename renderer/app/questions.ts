import { shallowRef } from 'vue';

export interface Question {
  readonly title: string;
  readonly text: string;
  readonly items?: readonly string[];
  readonly yes: string;
}

export const openQuestion = shallowRef<Question & { answer(yes: boolean): void }>();

export function ask(question: Question): Promise<boolean> {
  openQuestion.value?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean): void => {
      openQuestion.value = undefined;
      resolve(yes);
    };
    openQuestion.value = { ...question, answer };
  });
}
