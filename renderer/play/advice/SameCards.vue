<!-- The deal as it was played beside the master's, trick by trick. It opens where they parted. -->
<script setup lang="ts">
import { ChevronLeft, ChevronRight, RotateCcw, Split } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { SameCards } from '#club/advice/same-cards';
import type { Seat } from '#engine/game/seats';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { moveText } from '../announcements';
import { useCompany } from '../company';
import LineOfPlay from './LineOfPlay.vue';
import { verdictText } from './wording';

const { comparison } = defineProps<{ comparison: SameCards; seat: Seat }>();
const emit = defineEmits<{ try: [from: number] }>();
const company = useCompany();

const shown = ref(comparison.parting?.trick ?? 0);
const last = computed(
  () => Math.max(comparison.played.tricks.length, comparison.masters.tricks.length) - 1,
);
const trick = computed(() => comparison.played.tricks[shown.value]);
const parting = computed(() =>
  comparison.parting?.trick === shown.value ? comparison.parting : null,
);
const from = computed(() => parting.value?.index ?? trick.value?.from);
</script>

<template>
  <section class="same-cards">
    <h3>{{ t('coach.same.title') }}</h3>
    <p>
      <strong>{{ verdictText(comparison, company) }}</strong>
      {{ ' ' }}
      <span v-if="comparison.lost !== 0" class="muted">{{ t('coach.same.chance') }}</span>
    </p>

    <div class="lines">
      <LineOfPlay
        :title="t('coach.same.played')"
        :line="comparison.played"
        :shown
        :seat
        :choice="parting ? moveText(parting.made, company) : undefined"
      />
      <LineOfPlay
        :title="t('coach.same.masters')"
        :line="comparison.masters"
        :shown
        :seat
        :choice="parting ? moveText(parting.masters, company) : undefined"
      />
    </div>

    <div class="row">
      <AppButton
        :icon="ChevronLeft"
        :label="t('coach.same.previous')"
        :aria-disabled="shown === 0"
        @click="shown = Math.max(0, shown - 1)"
      />
      <strong class="number" role="status">
        {{
          t('advice.review.trick', {
            number: (trick ?? comparison.masters.tricks[shown])?.number ?? 1,
          })
        }}
      </strong>
      <AppButton
        :icon="ChevronRight"
        :label="t('coach.same.next')"
        :aria-disabled="shown === last"
        @click="shown = Math.min(last, shown + 1)"
      />
      <span v-if="parting" class="parted"
        ><Split aria-hidden="true" />{{ t('coach.same.parted') }}</span
      >
      <AppButton
        v-else-if="comparison.parting"
        variant="quiet"
        :icon="Split"
        @click="shown = comparison.parting.trick"
      >
        {{ t('coach.same.toParting') }}
      </AppButton>
      <AppButton v-if="from !== undefined" class="try" :icon="RotateCcw" @click="emit('try', from)">
        {{ t('coach.try.open') }}
      </AppButton>
    </div>
  </section>
</template>

<style scoped>
.same-cards {
  display: grid;
  gap: var(--space-2);
}

.lines {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
  gap: var(--space-3);
}

.number {
  min-width: 4.5rem;
  text-align: center;
}

.parted {
  display: inline-flex;
  align-items: center;
  gap: var(--space-2);
  color: var(--coins-ink);
  font-weight: 600;
}

.try {
  margin-left: auto;
}
</style>
