<!-- What the file leaves open, and what importing it would overwrite. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { ImportPreview } from '#club/exchange/importing/import';
import type { Question } from '#club/exchange/reading/findings';
import { say, t } from '@/app/words';
import CheckField from '@/ui/CheckField.vue';
import ChoiceField from '@/ui/ChoiceField.vue';
import type { Option } from '@/ui/vocabulary';
import DoubtPanel from './DoubtPanel.vue';
import { useImport } from './store';

const { preview } = defineProps<{ preview: ImportPreview }>();
const importing = useImport();

/** More questions than this on one topic are answered together, and shown only on request. */
const MOST_SHOWN = 3;
const MOST_LISTED = 100;

const topics = computed(() => [...Map.groupBy(preview.questions, ({ topic }) => topic).values()]);

function optionsOf({ options }: Question): Option<string | null>[] {
  return options.map(({ value, label }) => ({ value, label: say(label) }));
}

function answerOf({ isPressing, answer }: Question): string | null {
  return isPressing ? null : answer;
}

function sharedAnswer(questions: readonly Question[]): string | null {
  const [only = null, ...others] = new Set(questions.map(answerOf));
  return others.length === 0 ? only : null;
}

function answer(topic: string, subject: string | undefined, value: string | null): void {
  const isReplaced = (old: { topic: string; subject?: string }): boolean =>
    old.topic === topic && (subject === undefined || old.subject === subject);
  const kept = (importing.choices.answers ?? []).filter((old) => !isReplaced(old));
  if (value !== null) importing.choose({ answers: [...kept, { topic, subject, value }] });
}
</script>

<template>
  <DoubtPanel v-for="questions in topics" :key="questions[0]?.topic">
    <ChoiceField
      v-if="questions[0] && questions.length > MOST_SHOWN"
      :label="`${say(questions[0].text)} ${t('exchange.questions.likewise', { count: questions.length - 1 })}`"
      :options="optionsOf(questions[0])"
      :model-value="sharedAnswer(questions)"
      @update:model-value="answer(questions[0].topic, undefined, $event)"
    />
    <component :is="questions.length > MOST_SHOWN ? 'details' : 'div'">
      <summary v-if="questions.length > MOST_SHOWN">{{ t('exchange.questions.oneByOne') }}</summary>
      <div class="stack">
        <ChoiceField
          v-for="(question, index) in questions.slice(0, MOST_LISTED)"
          :key="index"
          :label="say(question.text)"
          :options="optionsOf(question)"
          :model-value="answerOf(question)"
          @update:model-value="answer(question.topic, question.subject, $event)"
        />
      </div>
    </component>
  </DoubtPanel>

  <DoubtPanel v-if="preview.losses.length > 0" :title="t('exchange.import.losses')">
    <ul class="losses">
      <li v-for="(loss, index) in preview.losses" :key="index">{{ say(loss) }}</li>
    </ul>
    <CheckField
      :label="t('exchange.import.overwrite')"
      :model-value="importing.choices.overwrite ?? false"
      @update:model-value="importing.choose({ overwrite: $event })"
    />
  </DoubtPanel>
</template>

<style scoped>
.losses {
  padding-left: var(--space-5);
  list-style: disc;
}
</style>
