<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed } from 'vue';
import type { Sitter } from '#club/play/table';
import { BOT_LEVELS } from '#engine/vocabulary';
import { t } from '@/app/words';
import PersonPicker from '@/members/PersonPicker.vue';
import AppButton from '@/ui/AppButton.vue';
import SelectField from '@/ui/SelectField.vue';

defineProps<{ seat: number; label: string; seated: readonly number[] }>();
const sitter = defineModel<Sitter>({ required: true });

const NOBODY: Sitter = { personId: null, name: null, bot: null };

const kinds = computed(() => [
  { value: null, label: t('play.setUp.person') },
  ...BOT_LEVELS.map((value) => ({ value, label: t(`play.levels.${value}`) })),
]);
</script>

<template>
  <div class="seat">
    <strong aria-hidden="true">{{ label }}</strong>
    <SelectField
      :model-value="sitter.bot"
      :label
      hide-label
      :options="kinds"
      @update:model-value="sitter = { ...NOBODY, bot: $event }"
    />
    <div v-if="sitter.personId" class="named">
      <span class="one-line">{{ sitter.name }}</span>
      <AppButton
        variant="quiet"
        :icon="X"
        :label="t('play.setUp.removeName', { name: sitter.name ?? '' })"
        @click="sitter = NOBODY"
      />
    </div>
    <PersonPicker
      v-else-if="!sitter.bot"
      :label="t('play.setUp.nameOf', { number: seat + 1 })"
      hide-label
      :placeholder="t('play.setUp.optionalName')"
      :exclude="seated"
      @pick="sitter = { personId: $event.id, name: $event.name, bot: null }"
    />
  </div>
</template>

<style scoped>
.seat {
  display: grid;
  grid-template-columns: minmax(0, 12rem) minmax(0, 15rem) minmax(0, 1fr);
  align-items: center;
  gap: var(--space-3);
}

.named {
  display: flex;
  align-items: center;
  gap: var(--space-2);
}

@media (width < 760px) {
  .seat {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
}
</style>
