<!-- Who may be a member under another spelling, and who may be two people. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { ImportPreview } from '#club/exchange/importing/import';
import type { Spelling } from '#club/exchange/importing/spellings';
import type { Lookalike } from '#club/members/lookalikes';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import CheckField from '@/ui/CheckField.vue';
import type { Option } from '@/ui/option';
import SelectField from '@/ui/SelectField.vue';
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

function setKept(name: string, isKept: boolean): void {
  const others = (importing.choices.keep ?? []).filter((other) => other !== name);
  importing.choose({ keep: isKept ? [...others, name] : others });
}

function setSplit(name: string, isSplit: boolean): void {
  const others = split.value.filter((other) => other !== name);
  importing.choose({ split: isSplit ? [...others, name] : others });
}
</script>

<template>
  <section v-if="preview.lookalikes.length > 0" class="paper stack tight doubt">
    <div class="row spread">
      <h2>{{ t('exchange.import.lookalikes') }}</h2>
      <AppButton v-if="certain.length > 1" @click="link(certain)">
        {{ t('exchange.import.linkAll') }}
      </AppButton>
    </div>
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
  </section>

  <section v-if="preview.spellings.length > 0" class="paper stack tight doubt">
    <div class="row spread">
      <h2>{{ t('exchange.import.spellings') }}</h2>
      <AppButton
        v-if="preview.spellings.length > 1"
        @click="importing.choose({ spellings: [...preview.spellings] })"
      >
        {{ t('exchange.import.linkAll') }}
      </AppButton>
    </div>
    <div class="questions">
      <CheckField
        v-for="spelling in preview.spellings"
        :key="spelling.name"
        :label="t('exchange.import.samePerson', { ...spelling })"
        :model-value="spellings.some(({ name }) => name === spelling.name)"
        @update:model-value="setSpelling(spelling, $event)"
      />
    </div>
  </section>

  <section v-if="couldBePairs.length > 0" class="paper stack tight doubt">
    <div class="row spread">
      <h2>{{ t('exchange.import.hyphenated') }}</h2>
      <AppButton v-if="couldBePairs.length > 1" @click="importing.choose({ split: couldBePairs })">
        {{ t('exchange.import.splitAll') }}
      </AppButton>
    </div>
    <div class="questions">
      <CheckField
        v-for="name in couldBePairs"
        :key="name"
        :label="t('exchange.import.split', { name })"
        :model-value="split.includes(name)"
        @update:model-value="setSplit(name, $event)"
      />
    </div>
  </section>

  <details v-if="joined.others" class="paper">
    <summary>{{ t('exchange.import.joined', { count: joined.others.length }) }}</summary>
    <div class="questions">
      <CheckField
        v-for="{ name } in joined.others"
        :key="name"
        :label="t('exchange.import.keep', { name })"
        :model-value="importing.choices.keep?.includes(name) ?? false"
        @update:model-value="setKept(name, $event)"
      />
    </div>
  </details>
</template>

<style scoped>
.doubt {
  border-left: 4px solid var(--coins);
}

.questions {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(20rem, 1fr));
  gap: var(--space-2) var(--space-5);
}
</style>
