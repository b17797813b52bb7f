<script setup lang="ts">
import { computed } from 'vue';
import type { SetUpView } from '#club/tournaments/views/set-up';
import MatchLengthField from '@/rules/MatchLengthField.vue';
import AutosaveForm from './AutosaveForm.vue';
import { useSetUp } from './store';

const { view } = defineProps<{ view: SetUpView }>();

const { settings } = useSetUp();
const values = computed(() => settings.values() ?? view.settings);
</script>

<template>
  <AutosaveForm :autosave="settings">
    <MatchLengthField
      :rules="values.rules"
      :model-value="values.length"
      @update:model-value="settings.edit({ length: $event })"
    />
  </AutosaveForm>
</template>
