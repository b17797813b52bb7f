<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { useRouter } from 'vue-router';
import type { Edition } from '#club/answers/trophies';
import { seasonRoute } from '@/app/links';
import { liveQuery, SKIP } from '@/app/live-query';
import { formats, t } from '@/app/words';
import StandingsFrame from '@/standings/StandingsFrame.vue';
import AppButton from '@/ui/AppButton.vue';
import EmptyState from '@/ui/EmptyState.vue';
import PrintButton from '@/ui/PrintButton.vue';
import SelectField from '@/ui/SelectField.vue';
import { recordCard } from './record-lines';
import RecordList from './RecordList.vue';
import { nameOfTrophy, titleOf, useAskedTrophy, yearsOf } from './trophy';

const FIRST_ROWS = 50;

const router = useRouter();
const asked = useAskedTrophy();
const { data: trophies } = liveQuery('answers.trophies');
const key = computed(
  () => (trophies.value?.find(({ key }) => key === asked.value) ?? trophies.value?.[0])?.key,
);
const { data: trophy } = liveQuery('answers.trophy', () =>
  key.value === undefined ? SKIP : { key: key.value },
);
const limit = ref(FIRST_ROWS);
watch(key, () => (limit.value = FIRST_ROWS));

const options = computed(() =>
  (trophies.value ?? []).map((each) => ({
    value: each.key,
    label: `${nameOfTrophy(each)} (${yearsOf(each)})`,
  })),
);
const holders = computed(
  () =>
    trophy.value &&
    recordCard('trophy', trophy.value.holders, ({ name, count, personId }) => ({
      name,
      figure: formats().number(count),
      to: personId === null ? undefined : `/members/${personId}`,
    })),
);

function routeOf({ tournamentId, seasonId }: Edition): string {
  if (tournamentId !== null) return `/tournament/${tournamentId}`;
  return seasonId === null ? '/standings/honours' : seasonRoute(seasonId);
}
</script>

<template>
  <StandingsFrame :title="t('answers.trophies.title')" :subtitle="t('answers.trophies.subtitle')">
    <template v-if="trophy" #actions>
      <PrintButton :to="{ path: '/paper/honours', query: { trophy: key } }" />
    </template>
    <EmptyState
      v-if="trophies?.length === 0"
      :title="t('answers.trophies.empty.title')"
      :text="t('answers.trophies.empty.text')"
    />
    <div v-else-if="trophy && holders" class="columns">
      <div class="stack">
        <SelectField
          :model-value="key ?? ''"
          :label="t('answers.trophies.which')"
          hide-label
          :options
          @update:model-value="router.replace({ query: { trophy: $event } })"
        />
        <RecordList v-if="trophy.winners.length > 1" class="folds" :card="holders" />
      </div>
      <section class="paper stack tight">
        <h2 class="folds">{{ nameOfTrophy(trophy) }}</h2>
        <table class="ledger">
          <thead>
            <tr>
              <th class="narrow">{{ t('seasons.honours.year') }}</th>
              <th>{{ t('seasons.honours.winners') }}</th>
              <th>{{ t('answers.trophies.edition') }}</th>
            </tr>
          </thead>
          <tbody>
            <tr
              v-for="(edition, index) in trophy.winners.slice(0, limit)"
              :key="index"
              class="linked"
            >
              <td class="year">{{ edition.year }}</td>
              <td class="winners">{{ edition.label }}</td>
              <td class="muted">
                <RouterLink :to="routeOf(edition)">{{ titleOf(edition) }}</RouterLink>
              </td>
            </tr>
          </tbody>
        </table>
        <AppButton v-if="trophy.winners.length > limit" @click="limit *= 4">
          {{ t('answers.trophies.earlier') }}
        </AppButton>
      </section>
    </div>
  </StandingsFrame>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: 25rem minmax(0, 1fr);
  align-items: start;
  gap: var(--space-4);
}

.year {
  color: var(--coins-ink);
  font: 600 var(--text-xl) var(--font-heading);
}

.winners {
  font-weight: 600;
}

@media (width < 64rem) {
  .columns {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
