<!-- Every tournament of the club, and whether it counts in the season. -->
<script setup lang="ts">
import { computed, ref } from 'vue';
import type { SeasonNight } from '#club/seasons/nights';
import type { SeasonView } from '#club/seasons/view';
import { matchesSearch } from '#engine/text';
import { liveQuery } from '@/app/live-query';
import { formats, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import AppDialog from '@/ui/AppDialog.vue';
import LongList from '@/ui/LongList.vue';
import TextField from '@/ui/TextField.vue';
import WeightField from '../WeightField.vue';

const { season } = defineProps<{ season: SeasonView }>();
const emit = defineEmits<{ close: [] }>();

const { data: nights } = liveQuery('seasons.nights', () => ({ seasonId: season.id }));
const search = ref('');

// Taken once, so that no row moves while its weight is being changed.
const countedAtFirst = new Set(season.nights.map(({ tournamentId }) => tournamentId));

function isLikely({ tournamentId, date }: SeasonNight): boolean {
  return (
    countedAtFirst.has(tournamentId) ||
    !date ||
    (season.firstDate <= date && date <= season.lastDate)
  );
}

const found = computed(() =>
  (nights.value ?? [])
    .filter(({ name }) => matchesSearch(name, search.value))
    .sort((a, b) => Number(isLikely(b)) - Number(isLikely(a))),
);
</script>

<template>
  <AppDialog wide :title="t('seasons.nights.title', { name: season.name })" @close="emit('close')">
    <TextField
      v-model="search"
      type="search"
      hide-label
      :label="t('seasons.nights.search')"
      :placeholder="t('seasons.nights.search')"
    />
    <div class="list">
      <p v-if="nights && found.length === 0" class="muted">{{ t('seasons.nights.none') }}</p>
      <table class="ledger">
        <LongList
          v-slot="{ item: { tournamentId, name, date, weight } }"
          :items="found"
          :key-of="(night) => night.tournamentId"
          :height="51"
        >
          <tr :class="{ muted: weight === 0 }">
            <td class="narrow">{{ date ? formats().date(date) : t('seasons.undated') }}</td>
            <td class="name">{{ name }}</td>
            <td class="weight">
              <WeightField hide-label :label="name" :season-id="season.id" :tournament-id :weight />
            </td>
          </tr>
        </LongList>
      </table>
    </div>
    <template #buttons>
      <AppButton variant="primary" @click="emit('close')">{{ t('seasons.nights.done') }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.list {
  position: relative;
  height: min(24rem, 50vh);
  overflow: auto;
}

.name {
  overflow-wrap: anywhere;
}

.weight {
  width: 14rem;
}
</style>
