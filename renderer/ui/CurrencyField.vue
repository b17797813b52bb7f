<!-- The club's currency, stored as soon as it is chosen. -->
<script setup lang="ts">
import { computed } from 'vue';
import { liveQuery } from '@/app/live-query';
import { send } from '@/app/send';
import { useAppStore } from '@/app/store';
import { formats, t } from '@/app/words';
import SelectField from './SelectField.vue';

/** Those of the countries where these games are played most, ahead of the long list. */
const USUAL = ['EUR', 'ARS', 'UYU', 'CHF'];

const app = useAppStore();
const { data: currency } = liveQuery('club.currency');

const options = computed(() => {
  const names = new Intl.DisplayNames(app.language, { type: 'currency' });
  const option = (value: string): { value: string; label: string } => ({
    value,
    label: `${names.of(value)} (${value})`,
  });
  const others = Intl.supportedValuesOf('currency').filter((code) => !USUAL.includes(code));
  return [
    ...(currency.value ? [] : [{ value: '', label: t('prizes.currency.none') }]),
    ...USUAL.map(option),
    ...others.map(option).sort((a, b) => formats().compareNames(a.label, b.label)),
  ];
});
</script>

<template>
  <SelectField
    :label="t('prizes.currency.label')"
    :hint="t('prizes.currency.hint')"
    :options
    :model-value="currency ?? ''"
    @update:model-value="send('club.chooseCurrency', { currency: $event })"
  />
</template>
