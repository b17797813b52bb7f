<!-- What a bot would answer. Where only that seat may say it, the person can let it. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Seat } from '#engine/game/seats';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { moveText } from '../announcements';
import { useCompany } from '../company';
import { useTable } from '../store';

const { seat } = defineProps<{ seat: Seat }>();
const table = useTable();
const company = useCompany();

const opinion = computed(() => table.opinions.find((each) => each.seat === seat));
const isOwnToSay = computed(() =>
  table.view?.scene?.offers.some(({ text }) => text === opinion.value?.text),
);
</script>

<template>
  <p v-if="opinion && isOwnToSay" class="opinion">
    <span class="visually-hidden">{{ company.seatName(seat) }}:</span>
    {{ t('truco.opinion', { move: moveText(opinion.move, company) }) }}
  </p>
  <AppButton v-else-if="opinion" @click="table.move(opinion.text, seat)">
    {{ t('truco.letMe', { move: moveText(opinion.move, company) }) }}
  </AppButton>
</template>

<style scoped>
.opinion {
  padding: var(--space-1) var(--space-3);
  border: 2px dotted var(--speech);
  border-radius: 18px;
  background: var(--baize-deep);
  font-size: var(--text-sm);
  font-style: italic;
  line-height: 1.2;
}
</style>
