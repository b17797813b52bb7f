<script setup lang="ts">
import { ArrowUp, Plus, X } from '@lucide/vue';
import { computed } from 'vue';
import { TIEBREAKS, type Tiebreak } from '#engine/tournament/standings-rules';
import { t } from '@/app/words';
import ActionMenu from '@/ui/ActionMenu.vue';
import AppButton from '@/ui/AppButton.vue';

/** `first` is compared before any of them. */
const { first = 'points' } = defineProps<{ first?: Tiebreak }>();
const tiebreaks = defineModel<readonly Tiebreak[]>({ required: true });

const nameOf = (tiebreak: Tiebreak): string => t(`ranking.criteria.${tiebreak}`);

const unused = computed(() =>
  TIEBREAKS.filter((tiebreak) => tiebreak !== first && !tiebreaks.value.includes(tiebreak)).map(
    (tiebreak) => ({
      label: nameOf(tiebreak),
      run: () => (tiebreaks.value = [...tiebreaks.value, tiebreak]),
    }),
  ),
);

function moveUp(index: number, tiebreak: Tiebreak): void {
  tiebreaks.value = tiebreaks.value.toSpliced(index, 1).toSpliced(index - 1, 0, tiebreak);
}
</script>

<template>
  <fieldset>
    <legend>{{ t('tournament.tiebreaks.legend') }}</legend>
    <ol>
      <li v-for="(tiebreak, index) in tiebreaks" :key="tiebreak">
        <p>
          <strong>{{ index + 1 }}. {{ nameOf(tiebreak) }}</strong>
          <span class="muted">{{ t(`ranking.hints.${tiebreak}`) }}</span>
        </p>
        <AppButton
          variant="quiet"
          :icon="ArrowUp"
          :label="t('tournament.tiebreaks.up', { name: nameOf(tiebreak) })"
          :disabled="index === 0"
          @click="moveUp(index, tiebreak)"
        />
        <AppButton
          variant="quiet"
          :icon="X"
          :label="t('tournament.entrants.remove', { name: nameOf(tiebreak) })"
          @click="tiebreaks = tiebreaks.toSpliced(index, 1)"
        />
      </li>
    </ol>
    <ActionMenu
      v-if="unused.length > 0"
      :icon="Plus"
      :label="t('tournament.tiebreaks.add')"
      :actions="unused"
    />
  </fieldset>
</template>

<style scoped>
legend {
  font: 600 var(--text-lg) var(--font-heading);
}

ol {
  margin-bottom: var(--space-2);
}

li {
  display: flex;
  align-items: center;
  border-bottom: 1px solid var(--rule);
}

p {
  flex: 1;
}

p .muted {
  display: block;
  font-size: var(--text-sm);
}
</style>
