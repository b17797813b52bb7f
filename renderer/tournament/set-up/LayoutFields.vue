<!-- A bracket's first round, with a place of the stage before chosen for each slot. -->
<script setup lang="ts">
import { computed } from 'vue';
import { groupLetter, type GroupPlace, type Layout } from '#engine/tournament/vocabulary';
import { t } from '@/app/words';
import SelectField from '@/ui/SelectField.vue';

const { places } = defineProps<{ places: readonly GroupPlace[] }>();
const layout = defineModel<Layout>({ required: true });

const keyOf = (slot: GroupPlace | null = null): string =>
  slot ? `${slot.group} ${slot.place}` : '';

/** With any that the layout still names, though the groups no longer have it. */
const known = computed(
  () => new Map([null, ...places, ...layout.value].map((slot) => [keyOf(slot), slot])),
);

const options = computed(() => {
  const hasGroups = [...known.value.values()].some((slot) => slot && slot.group > 1);
  const nameOf = ({ group, place }: GroupPlace): string =>
    t(`formats.layout.${hasGroups ? 'inGroup' : 'inTable'}`, { place, letter: groupLetter(group) });
  return [...known.value].map(([value, slot]) => ({
    value,
    label: slot ? nameOf(slot) : t('formats.layout.bye'),
  }));
});

function fill(at: number, key: string): void {
  layout.value = layout.value.with(at, known.value.get(key) ?? null);
}
</script>

<template>
  <fieldset class="stack tight" :aria-label="t('formats.layout.byHand')">
    <p class="muted">{{ t('formats.layout.hint') }}</p>
    <div v-for="number in Math.floor(layout.length / 2)" :key="number" class="match">
      <span>{{ t('formats.layout.match', { number }) }}</span>
      <SelectField
        v-for="side in 2"
        :key="side"
        hide-label
        :label="t('formats.layout.slot', { number, side })"
        :options
        :model-value="keyOf(layout[2 * number + side - 3])"
        @update:model-value="fill(2 * number + side - 3, $event)"
      />
    </div>
  </fieldset>
</template>

<style scoped>
.match {
  display: grid;
  grid-template-columns: 6.5rem repeat(2, minmax(0, 1fr));
  align-items: center;
  gap: var(--space-2);
}

/* Two matches whose winners meet stand together. */
.match:nth-of-type(even) {
  margin-bottom: var(--space-2);
}
</style>
