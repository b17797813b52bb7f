<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import type { Overview } from '#club/tournaments/views/overview';
import { liveQuery } from '@/app/live-query';
import { say, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import LongList from '@/ui/LongList.vue';
import SelectField from '@/ui/SelectField.vue';
import { idleName, matchName } from '../wording';
import RoundMenu from './RoundMenu.vue';
import SlipEntry from './SlipEntry.vue';
import TableCard from './TableCard.vue';

const { overview } = defineProps<{ overview: Overview }>();

/** Null follows the round being played. */
const chosen = ref<number | null>(null);
const roundId = computed({
  get: () => overview.rounds.find(({ id }) => id === chosen.value)?.id ?? overview.currentRoundId,
  set: (id) => (chosen.value = id === overview.currentRoundId ? null : id),
});
const { data: round } = liveQuery('tournaments.round', () => ({
  tournamentId: overview.id,
  roundId: roundId.value === overview.currentRoundId ? null : roundId.value,
}));
watch(
  () => overview.roundsDrawn,
  () => (chosen.value = null),
);

const options = computed(() =>
  overview.rounds.map(({ id, name }) => ({ value: id, label: say(name) })),
);
const neighbour = (step: number): number | undefined =>
  overview.rounds[overview.rounds.findIndex(({ id }) => id === roundId.value) + step]?.id;

const areas = computed(() =>
  (['tables', 'waiting', 'earlier'] as const)
    .map((name) => ({ name, matches: round.value?.room[name] ?? [] }))
    .filter(({ matches }) => matches.length > 0),
);
const idle = computed(() => [
  ...Map.groupBy(round.value?.room.idle ?? [], ({ kind }) =>
    round.value?.inBracket ? 'through' : kind,
  ),
]);
</script>

<template>
  <div v-if="round" class="stack">
    <div class="bar row top">
      <div class="rounds row">
        <AppButton
          :icon="ChevronLeft"
          :label="t('tournament.round.previous')"
          :disabled="!neighbour(-1)"
          @click="roundId = neighbour(-1) ?? null"
        />
        <SelectField v-model="roundId" hide-label :label="t('tournament.round.label')" :options />
        <AppButton
          :icon="ChevronRight"
          :label="t('tournament.round.next')"
          :disabled="!neighbour(1)"
          @click="roundId = neighbour(1) ?? null"
        />
      </div>
      <template v-if="!overview.finished">
        <SlipEntry class="slips" :round :is-current="round.id === overview.currentRoundId" />
        <div class="folds"><RoundMenu :overview :round-id="round.id" /></div>
      </template>
    </div>

    <section class="room baize stack" :aria-label="say(round.name)">
      <p v-if="round.movement" class="aside folds">{{ say(round.movement) }}</p>
      <p v-if="round.queue.length > 0" class="aside">
        <strong>{{ t('tournament.round.queue') }}</strong>
        {{ round.queue.slice(0, 2).map(matchName).join(' · ') }}
      </p>
      <template v-for="({ name, matches }, index) in areas" :key="name">
        <h2 v-if="index > 0 && name !== 'tables'">{{ t(`tournament.round.${name}`) }}</h2>
        <LongList
          v-slot="{ item: match }"
          as="ul"
          class="tables"
          :items="matches"
          :key-of="(match) => match.id"
          :height="130"
        >
          <TableCard :match :with-round="match.roundId !== round.id" />
        </LongList>
        <template v-if="index === 0">
          <p v-for="[kind, list] in idle" :key="kind" class="aside">
            <strong>{{ t(`tournament.idle.${kind}`) }}:</strong>
            {{ list.map(idleName).join(' · ') }}
          </p>
        </template>
      </template>
    </section>
  </div>
</template>

<style scoped>
.bar {
  column-gap: var(--space-5);
}

.rounds {
  gap: var(--space-1);
}

.rounds :deep(select) {
  font-weight: 600;
}

.slips {
  flex: 1 1 24rem;
}

.room {
  gap: var(--space-3);
  padding: var(--space-4);
}

.tables {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 23rem), 1fr));
  gap: var(--space-3);
}

.aside {
  padding-inline: var(--space-1);
}

h2 {
  font-size: var(--text-lg);
}

@media screen and (height < 32rem) {
  .room {
    gap: var(--space-1);
    padding: var(--space-1);
    border-radius: var(--radius);
  }

  .tables {
    grid-template-columns: 1fr;
    gap: var(--space-1);
  }
}
</style>
