<script setup lang="ts">
import { Tv } from '@lucide/vue';
import { computed } from 'vue';
import type { HallShow } from '#api/hall';
import { send } from '@/app/send';
import { t } from '@/app/words';
import ActionMenu from '@/ui/ActionMenu.vue';

const { tournamentId } = defineProps<{ tournamentId: number }>();

const SHOWS: readonly HallShow[] = ['everything', 'tables', 'standings', 'clock'];

const actions = computed(() => [
  ...SHOWS.map((show) => ({
    label: t(`hall.shows.${show}`),
    run: () => send('hall.open', { tournamentId, show }),
  })),
  { label: t('hall.close'), run: () => send('hall.close') },
]);
</script>

<template>
  <ActionMenu :label="t('hall.hall')" :icon="Tv" :actions />
</template>
