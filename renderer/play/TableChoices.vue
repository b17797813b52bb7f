<!-- How the card table looks and behaves on this computer. -->
<script setup lang="ts">
import { send } from '@/app/send';
import { useAppStore } from '@/app/store';
import { t } from '@/app/words';
import CheckField from '@/ui/CheckField.vue';
import ChoiceField from '@/ui/ChoiceField.vue';
import { SPEEDS } from './pace';

const SWITCHES = ['sounds', 'playsForcedCards', 'frenchFaces'] as const;

const app = useAppStore();
</script>

<template>
  <div v-if="app.choices" class="stack tight">
    <ChoiceField
      :model-value="app.choices.cardSpeed"
      :label="t('play.choices.pace')"
      :options="SPEEDS.map((value) => ({ value, label: t(`play.speeds.${value}`) }))"
      @update:model-value="send('app.choose', { cardSpeed: $event })"
    />
    <CheckField
      v-for="choice in SWITCHES"
      :key="choice"
      :model-value="app.choices[choice]"
      :label="t(`play.choices.${choice}`)"
      @update:model-value="send('app.choose', { [choice]: $event })"
    />
  </div>
</template>
