<script setup lang="ts">
import { computed } from 'vue';
import { formats, t } from '@/app/words';
import SelectField from '@/ui/SelectField.vue';
import { whoOf, type ChosenPlayer } from './player';

const { player } = defineProps<{ player: ChosenPlayer }>();

const options = computed(() =>
  (player.all ?? [])
    .toSorted((a, b) => formats().compareNames(a.name ?? '', b.name ?? ''))
    .map((each) => ({ value: whoOf(each), label: each.name ?? t('study.unnamed') })),
);
</script>

<template>
  <SelectField
    v-if="player.chosen && options.length > 1"
    class="who"
    :model-value="whoOf(player.chosen)"
    name="who"
    :label="t('study.who')"
    hide-label
    :options
    @update:model-value="player.choose"
  />
</template>

<style scoped>
.who {
  width: 16rem;
  max-width: 100%;
}
</style>
