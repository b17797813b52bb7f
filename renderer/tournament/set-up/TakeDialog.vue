<!-- Takes places, a round's losers or everyone from other tournaments or a season. -->
<script setup lang="ts">
import { computed, ref, shallowReactive, shallowRef, watch } from 'vue';
import type { Selection } from '#club/qualifying/taking';
import type { SelectionKind } from '#engine/tournament/entry-vocabulary';
import type { TournamentKind } from '#engine/tournament/vocabulary';
import { liveQuery, SKIP } from '@/app/live-query';
import { dotted, explain, formats, say, t } from '@/app/words';
import CheckField from '@/ui/CheckField.vue';
import ChoiceField from '@/ui/ChoiceField.vue';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import NoteBox from '@/ui/NoteBox.vue';
import NumberField from '@/ui/NumberField.vue';
import SelectField from '@/ui/SelectField.vue';
import TextField from '@/ui/TextField.vue';
import TickList from '@/ui/TickList.vue';
import type { Option } from '@/ui/vocabulary';
import { useSetUp } from './store';
import { listQualifiers, tellOfLeftOut } from '../qualifying/wording';

const { kind } = defineProps<{ kind: TournamentKind }>();
const emit = defineEmits<{ close: [] }>();

interface Source extends Option<string> {
  readonly from: { tournamentId: number } | { seasonId: number };
  readonly turn: string;
}

const SEASONS_ON_TOP = 2;
const WAYS: readonly SelectionKind[] = ['places', 'losers', 'everyone'];

const setUp = useSetUp();
const form = useForm();
const search = ref('');
const way = ref<SelectionKind>('places');
const places = shallowReactive({
  first: 1 as number | null,
  last: null as number | null,
  takesLevel: false,
});
const roundIndex = ref(0);

const { data: found } = liveQuery('entrants.sources', () => ({ search: search.value }));
const ticked = shallowRef<readonly Source[]>([]);

/** Whatever is ticked stays in sight during a search for the next. */
const sources = computed((): Source[] => {
  const { seasons = [], tournaments = [] } = found.value ?? {};
  const nights = tournaments
    .filter(({ id }) => id !== setUp.id)
    .map(({ id, name, date, finished }) => ({
      value: `tournament ${id}`,
      label: name,
      hint: dotted([date && formats().date(date), !finished && t('entrants.take.unfinished')]),
      from: { tournamentId: id },
      turn: `${date} ${String(id).padStart(10)}`,
    }));
  const tables = seasons.map(({ id, name, closed }) => ({
    value: `season ${id}`,
    label: name,
    hint: dotted([t('entrants.take.season'), !closed && t('entrants.take.unfinished')]),
    from: { seasonId: id },
    turn: 'last',
  }));
  const listed = [...tables.slice(0, SEASONS_ON_TOP), ...nights, ...tables.slice(SEASONS_ON_TOP)];
  const hidden = ticked.value.filter((one) => !listed.some(({ value }) => value === one.value));
  return [...hidden, ...listed];
});

/** In the order in which they were played, since the earliest keeps a pair that qualifies twice. */
const from = computed(() =>
  ticked.value.toSorted((a, b) => (a.turn < b.turn ? -1 : 1)).map((source) => source.from),
);
const { data: firstSource } = liveQuery('tournaments.overview', () => {
  const [source] = from.value;
  return way.value === 'losers' && source && 'tournamentId' in source ? source : SKIP;
});
const rounds = computed(() => firstSource.value?.rounds ?? []);

const who = computed((): Selection => {
  if (way.value === 'everyone') return { kind: 'everyone' };
  if (way.value === 'places') return { kind: 'places', ...places, first: places.first ?? 1 };
  const { stage = 1, number = 1 } = rounds.value[roundIndex.value] ?? {};
  return { kind: 'losers', stage, round: number };
});
const { data: preview, refusal } = liveQuery('entrants.preview', () =>
  from.value.length > 0 ? { tournamentId: setUp.id, kind, from: from.value, who: who.value } : SKIP,
);

function tick(values: readonly string[]): void {
  ticked.value = sources.value.filter(({ value }) => values.includes(value));
}

async function take(): Promise<void> {
  const outcome = await setUp.onTournament((tournamentId) =>
    form.send('entrants.take', { tournamentId, from: from.value, who: who.value }),
  );
  if (!outcome.ok) return;
  tellOfLeftOut(outcome.value);
  emit('close');
}

watch(
  () => firstSource.value?.id,
  () => (roundIndex.value = 0),
);
</script>

<template>
  <FormDialog
    wide
    :form
    :title="t('entrants.take.title')"
    :action="t('entrants.take.action')"
    @submit="take"
    @close="emit('close')"
  >
    <div class="halves">
      <div>
        <TickList
          name="from"
          :label="t('entrants.take.from')"
          :options="sources"
          :model-value="ticked.map(({ value }) => value)"
          @update:model-value="tick"
        >
          <TextField
            v-model="search"
            class="search"
            type="search"
            hide-label
            :label="t('entrants.take.search')"
            :placeholder="t('entrants.take.search')"
            @keydown.enter.prevent
          />
        </TickList>
        <p v-if="found && sources.length === 0" class="muted">{{ t('entrants.take.nothing') }}</p>
        <p v-else-if="found?.hasMore" class="muted">{{ t('entrants.take.more') }}</p>
      </div>

      <div class="stack tight">
        <ChoiceField
          v-model="way"
          :label="t('entrants.take.who')"
          :options="WAYS.map((value) => ({ value, label: t(`entrants.take.kinds.${value}`) }))"
        />
        <div v-if="way === 'places'" class="row top">
          <NumberField
            v-model="places.first"
            name="who.first"
            :min="1"
            :label="t('entrants.take.first')"
          />
          <NumberField
            v-model="places.last"
            name="who.last"
            :min="1"
            :label="t('entrants.take.last')"
            :placeholder="t('entrants.take.toTheEnd')"
          />
        </div>
        <SelectField
          v-else-if="way === 'losers' && rounds.length > 0"
          v-model="roundIndex"
          name="round"
          :label="t('entrants.take.round')"
          :options="rounds.map(({ name }, value) => ({ value, label: say(name) }))"
        />
        <CheckField
          v-if="way === 'places' && (places.takesLevel || preview?.level.length)"
          v-model="places.takesLevel"
          :label="t('entrants.take.takesLevel')"
        />

        <NoteBox v-if="refusal && !form.refusal" tone="coins">{{ explain(refusal) }}</NoteBox>
        <section
          v-else-if="preview"
          class="scroll-box preview"
          tabindex="0"
          :aria-label="t('entrants.take.who')"
        >
          <strong>{{ t('entrants.take.count', { count: preview.taken.length }) }}</strong>
          <ol>
            <li v-for="({ name, origin }, index) in preview.taken" :key="index">
              {{ name }} <span class="muted">· {{ say(origin) }}</span>
            </li>
          </ol>
          <p v-if="preview.passedOver.length > 0" class="muted">
            {{ t('entrants.take.passedOver') }} {{ listQualifiers(preview.passedOver) }}
          </p>
        </section>
      </div>
    </div>
  </FormDialog>
</template>

<style scoped>
.halves {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-5);
  /* So that the dialog does not jump from under the pointer as the preview fills. */
  min-height: 27rem;
}

.halves > :first-child {
  flex: 2 1 14rem;
  min-width: 0;
}

.halves > :last-child {
  flex: 3 1 22rem;
  min-width: 0;
}

.search {
  margin-bottom: var(--space-2);
}

.preview {
  flex: 1 1 10rem;
  min-height: 0;
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--paper-shaded);
  overflow-wrap: anywhere;
}

ol {
  margin: var(--space-1) 0;
  padding-left: 2.25rem;
  list-style: decimal;
}

@media screen and (height < 32rem) {
  .preview {
    flex-basis: auto;
  }
}
</style>
