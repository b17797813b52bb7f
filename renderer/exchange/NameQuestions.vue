<!-- Who may be a member under another spelling, and who may be two people. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { ImportPreview } from '#club/exchange/importing/import';
import type { Spelling } from '#club/exchange/importing/spellings';
import type { Lookalike } from '#club/members/lookalikes';
import { t } from '@/app/words';
import CheckField from '@/ui/CheckField.vue';
import SelectField from '@/ui/SelectField.vue';
import type { Option } from '@/ui/vocabulary';
import DoubtPanel from './DoubtPanel.vue';
import { useImport } from './store';

const { preview } = defineProps<{ preview: ImportPreview }>();
const importing = useImport();

const sameAs = computed(() => importing.choices.sameAs ?? []);
const split = computed(() => importing.choices.split ?? []);
const certain = computed(() =>
  preview.lookalikes.flatMap(({ name, candidates: [only, ...others] }) =>
    only && others.length === 0 ? { name, personId: only.personId } : [],
  ),
);

function optionsFor({ candidates }: Lookalike): Option<number | null>[] {
  return [
    { value: null, label: t('exchange.import.someoneNew') },
    ...candidates.map(({ personId, name }) => ({
      value: personId,
      label: t('exchange.import.sameAs', { name }),
    })),
  ];
}

function link(links: readonly { name: string; personId: number | null }[]): void {
  const kept = sameAs.value.filter((old) => links.every(({ name }) => name !== old.name));
  const made = links.flatMap(({ name, personId }) => (personId === null ? [] : { name, personId }));
  importing.choose({ sameAs: [...kept, ...made] });
}

const spellings = computed(() => importing.choices.spellings ?? []);
const joined = computed(() =>
  Object.groupBy(preview.joined, ({ isDoubtful }) => (isDoubtful ? 'doubtful' : 'others')),
);

const couldBePairs = computed(() => [
  ...new Set([...(joined.value.doubtful ?? []).map(({ name }) => name), ...preview.hyphenated]),
]);

function setSpelling(spelling: Spelling, isSame: boolean): void {
  const others = spellings.value.filter(({ name }) => name !== spelling.name);
  importing.choose({ spellings: isSame ? [...others, spelling] : others });
}

function tick(list: 'keep' | 'split', name: string, isTicked: boolean): void {
  const others = (importing.choices[list] ?? []).filter((other) => other !== name);
  importing.choose({ [list]: isTicked ? [...others, name] : others });
}
</script>

<template>
  <DoubtPanel
    v-if="preview.lookalikes.length > 0"
    :title="t('exchange.import.lookalikes')"
    :for-all="certain.length > 1 ? t('exchange.import.linkAll') : undefined"
    @settle-all="link(certain)"
  >
    <div class="questions">
      <SelectField
        v-for="lookalike in preview.lookalikes"
        :key="lookalike.name"
        :label="lookalike.name"
        :hint="t('exchange.import.looksLike', { name: lookalike.candidates[0]?.name ?? '' })"
        :options="optionsFor(lookalike)"
        :model-value="sameAs.find(({ name }) => name === lookalike.name)?.personId ?? null"
        @update:model-value="link([{ name: lookalike.name, personId: $event }])"
      />
    </div>
  </DoubtPanel>

  <DoubtPanel
    v-if="preview.spellings.length > 0"
    :title="t('exchange.import.spellings')"
    :for-all="preview.spellings.length > 1 ? t('exchange.import.linkAll') : undefined"
    @settle-all="importing.choose({ spellings: [...preview.spellings] })"
  >
    <div class="questions">
      <CheckField
        v-for="spelling in preview.spellings"
        :key="spelling.name"
        :label="t('exchange.import.samePerson', { ...spelling })"
        :model-value="spellings.some(({ name }) => name === spelling.name)"
        @update:model-value="setSpelling(spelling, $event)"
      />
    </div>
  </DoubtPanel>

  <DoubtPanel
    v-if="couldBePairs.length > 0"
    :title="t('exchange.import.hyphenated')"
    :for-all="couldBePairs.length > 1 ? t('exchange.import.splitAll') : undefined"
    @settle-all="importing.choose({ split: couldBePairs })"
  >
    <div class="questions">
      <CheckField
        v-for="name in couldBePairs"
        :key="name"
        :label="t('exchange.import.split', { name })"
        :model-value="split.includes(name)"
        @update:model-value="tick('split', name, $event)"
      />
    </div>
  </DoubtPanel>

  <details v-if="joined.others" class="paper">
    <summary>{{ t('exchange.import.joined', { count: joined.others.length }) }}</summary>
    <div class="questions">
      <CheckField
        v-for="{ name } in joined.others"
        :key="name"
        :label="t('exchange.import.keep', { name })"
        :model-value="importing.choices.keep?.includes(name) ?? false"
        @update:model-value="tick('keep', name, $event)"
      />
    </div>
  </details>
</template>

<style scoped>
.questions {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(20rem, 1fr));
  gap: var(--space-2) var(--space-5);
}
</style>
