<!-- How the prizes stand to the money that there is. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { PrizesView } from '#club/tournaments/views/prizes';
import { t } from '@/app/words';
import NoteBox from '@/ui/NoteBox.vue';

const { view } = defineProps<{ view: PrizesView }>();
const sums = computed(() => ({ ...view.purse, currency: view.currency ?? '' }));
</script>

<template>
  <NoteBox v-if="sums.shortCents > 0" tone="coins">
    {{ t(view.mayGrow ? 'prizes.purse.notYet' : 'prizes.purse.short', sums) }}
  </NoteBox>
  <p v-else-if="sums.prizesCents > 0" class="muted">{{ t('prizes.purse.enough', sums) }}</p>
</template>
