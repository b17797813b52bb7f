<script setup lang="ts">
import { computed } from 'vue';
import type { Choices } from '#club/preferences';
import { LANGUAGE_NAMES, LANGUAGES } from '#language/vocabulary';
import { send } from '@/app/send';
import { useAppStore } from '@/app/store';
import { t } from '@/app/words';
import SelectField from '@/ui/SelectField.vue';
import type { Option } from '@/ui/vocabulary';

const app = useAppStore();

const options = computed((): Option<Choices['language']>[] => [
  { value: 'system', label: t('settings.systemLanguage') },
  ...LANGUAGES.map((language) => ({ value: language, label: LANGUAGE_NAMES[language] })),
]);
</script>

<template>
  <SelectField
    :model-value="app.choices?.language ?? 'system'"
    :label="t('settings.language')"
    :options
    @update:model-value="send('app.choose', { language: $event })"
  />
</template>
