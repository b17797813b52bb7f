<!-- Who takes a seat. Likely people are offered below the name, where they cover nothing. -->
<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import type { Person } from '#club/members/people';
import type { Sitter } from '#club/play/table';
import { botName } from '#engine/table/vocabulary';
import { BOT_LEVELS } from '#engine/vocabulary';
import { useAppStore } from '@/app/store';
import { t } from '@/app/words';
import { findPeople } from '@/members/finding';
import { fullName } from '@/members/store';
import AppButton from '@/ui/AppButton.vue';
import SelectField from '@/ui/SelectField.vue';
import TextField from '@/ui/TextField.vue';
import BotFace from './cast/BotFace.vue';
import type { Seated } from './seating';

const { who, free } = defineProps<{
  seat: number;
  label: string;
  /** The name's field, as a refusal calls it. */
  field: string;
  who: Seated;
  sitters: readonly Sitter[];
  /** The people who have no seat yet. */
  free: readonly Person[];
}>();
const sitter = defineModel<Sitter>({ required: true });
const emit = defineEmits<{ named: [] }>();

const MOST_OFFERED = 4;

const app = useAppStore();
const nameField = useTemplateRef('nameField');

const kinds = computed(() => [
  { value: null, label: t('play.setUp.person') },
  ...BOT_LEVELS.map((value) => ({ value, label: t(`play.levels.${value}`) })),
]);

const offered = computed(() => {
  if (who.kind === 'unnamed' || who.kind === 'known') return [];
  const { people } = findPeople(sitter.value.name ?? '', free);
  return who.kind === 'namesakes' ? people : people.slice(0, MOST_OFFERED);
});

const remark = computed(() => {
  if (who.kind === 'namesakes' || who.kind === 'twice') return t(`play.setUp.${who.kind}`);
  return who.kind === 'guest' && app.club?.kind !== 'practice' ? t('play.setUp.asGuest') : '';
});

function pick({ id, name }: Person): void {
  sitter.value = { personId: id, name, bot: null };
  emit('named');
}

defineExpose({ focus: () => nameField.value?.focus() });
</script>

<template>
  <div class="seat">
    <strong aria-hidden="true">{{ label }}</strong>
    <SelectField
      :model-value="sitter.bot"
      :label
      hide-label
      :options="kinds"
      @update:model-value="sitter = { ...sitter, bot: $event }"
    />
    <div v-if="sitter.bot" class="bot">
      <BotFace :level="sitter.bot" :name="botName(sitter.bot, seat, sitters)" />
      {{ botName(sitter.bot, seat, sitters) }}
    </div>
    <TextField
      v-else
      ref="nameField"
      :model-value="sitter.name ?? ''"
      :name="field"
      :label="t('play.setUp.nameOf', { number: seat + 1 })"
      hide-label
      :placeholder="t('play.setUp.optionalName')"
      @update:model-value="sitter = { personId: null, name: $event, bot: null }"
      @keydown.enter.prevent="emit('named')"
    />
    <div v-if="remark || offered.length > 0" class="offered row end">
      <span role="status" :class="who.kind === 'guest' ? 'muted' : 'fault'">{{ remark }}</span>
      <AppButton v-for="person in offered" :key="person.id" @click="pick(person)">
        <span class="one-line">{{ fullName(person) }}</span>
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.seat {
  display: grid;
  grid-template-columns: minmax(0, 12rem) minmax(0, 15rem) minmax(0, 1fr);
  align-items: center;
  gap: var(--space-1) var(--space-3);
}

.bot {
  --portrait: var(--target);
  display: flex;
  align-items: center;
  gap: var(--space-3);
  font-weight: 600;
}

.offered {
  grid-column: 1 / -1;
  gap: var(--space-1) var(--space-2);
  font-size: var(--text-sm);
}

.fault {
  color: var(--cups-ink);
  font-weight: 600;
}

@media (width < 760px) {
  .seat {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
}
</style>
