<script setup lang="ts">
import { computed } from 'vue';
import type { SetUpView } from '#club/tournaments/views/set-up';
import { liveQuery, SKIP } from '@/app/live-query';
import { t } from '@/app/words';
import CurrencyField from '@/ui/CurrencyField.vue';
import MoneyField from '@/ui/MoneyField.vue';
import SelectField from '@/ui/SelectField.vue';
import PrizeEditor from '../prizes/PrizeEditor.vue';
import AutosaveForm from './AutosaveForm.vue';
import { useSetUp } from './store';

const { view } = defineProps<{ view: SetUpView }>();

const setUp = useSetUp();
const { settings } = setUp;
const values = computed(() => settings.values() ?? view.settings);
const { data: prizes } = liveQuery('prizes.view', () =>
  setUp.id ? { tournamentId: setUp.id } : SKIP,
);
const { data: clubCurrency } = liveQuery('club.currency');
const currency = computed(() => prizes.value?.currency ?? clubCurrency.value);
const hasMoney = computed(
  () => values.value.addedCents > 0 || !!prizes.value?.prizes.some(({ terms }) => terms.money),
);

/** A prize needs a tournament to belong to. */
function store(): void {
  void setUp.onTournament((value) => Promise.resolve({ ok: true, value }));
}
</script>

<template>
  <div class="stack">
    <AutosaveForm :autosave="settings">
      <div class="row top">
        <MoneyField
          :currency
          name="feeCents"
          :label="t('prizes.setUp.fee')"
          :model-value="values.feeCents"
          @update:model-value="settings.edit({ feeCents: $event })"
        />
        <SelectField
          name="feePerHead"
          :label="t('prizes.setUp.paidBy')"
          :options="[
            { value: false, label: t('prizes.setUp.eachEntry') },
            { value: true, label: t('prizes.setUp.eachHead') },
          ]"
          :model-value="values.feePerHead"
          @update:model-value="settings.edit({ feePerHead: $event })"
        />
      </div>
      <MoneyField
        v-if="hasMoney"
        :currency
        name="addedCents"
        :label="t('prizes.cash.added')"
        :model-value="values.addedCents"
        @update:model-value="settings.edit({ addedCents: $event })"
      />
    </AutosaveForm>
    <CurrencyField v-if="prizes && !prizes.currency && (values.feeCents > 0 || hasMoney)" />
    <PrizeEditor :view="prizes" @adding="store" />
  </div>
</template>
