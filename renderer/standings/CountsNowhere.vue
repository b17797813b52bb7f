<!-- For a tournament's own pages. A club that keeps no seasons is not told. -->
<script setup lang="ts">
import { computed } from 'vue';
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import NoteBox from '@/ui/NoteBox.vue';

const { tournamentId, chooseAt } = defineProps<{
  tournamentId: number;
  /** The page on which an open season can be chosen, where that is not this one. */
  chooseAt?: string;
}>();
const { data: seasons } = liveQuery('seasons.list');
const { data: choices } = liveQuery('seasons.ofTournament', () => ({ tournamentId }));

const isShown = computed(
  () => seasons.value?.length && choices.value?.every(({ weight }) => weight === 0),
);
</script>

<template>
  <NoteBox v-if="isShown">
    {{ t('seasons.countsNowhere') }}
    <template #actions>
      <AppButton v-if="!choices?.length" to="/standings">{{ t('seasons.new') }}</AppButton>
      <AppButton v-else-if="chooseAt" :to="chooseAt">{{ t('seasons.chooseSeason') }}</AppButton>
    </template>
  </NoteBox>
</template>
