<!-- The years for which someone has paid, and one more. -->
<script setup lang="ts">
import { X } from '@lucide/vue';
import { ref } from 'vue';
import type { Person } from '#club/members/people';
import type { Dues } from '#engine/register/vocabulary';
import { liveQuery } from '@/app/live-query';
import { formats, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import CurrencyField from '@/ui/CurrencyField.vue';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import NumberField from '@/ui/NumberField.vue';
import { hundredths, showAmount, withCurrency } from '@/ui/typed-number';

const { person, dues } = defineProps<{ person: Person; dues: readonly Dues[] }>();
const emit = defineEmits<{ close: [] }>();

const { data: currency } = liveQuery('club.currency');
const form = useForm();
const personId = person.id;
const last = dues.at(-1);
const year = ref<number | null>(Math.max(new Date().getFullYear(), (last?.year ?? 0) + 1));
const amount = ref(last?.cents ? last.cents / 100 : null);

async function pay(): Promise<void> {
  const cents = amount.value === null ? null : hundredths(amount.value);
  const { ok } = await form.send('members.setDues', {
    personId,
    year: year.value ?? NaN,
    isPaid: true,
    cents,
  });
  if (ok) emit('close');
}
</script>

<template>
  <FormDialog
    :title="t('members.dues.of', { name: person.name })"
    :form
    :action="t('members.dues.paid')"
    @submit="pay"
    @close="emit('close')"
  >
    <div class="row top">
      <NumberField v-model="year" name="year" :label="t('members.dues.year')" />
      <NumberField
        v-model="amount"
        name="cents"
        :min="0"
        :step="0.5"
        :written="showAmount"
        :label="withCurrency(t('members.dues.amount'), currency)"
        :placeholder="t('members.dues.optional')"
      />
    </div>
    <CurrencyField v-if="currency === null && amount" />
    <table v-if="dues.length > 0" class="ledger">
      <tbody>
        <tr v-for="paid in dues.toReversed()" :key="paid.year">
          <td>{{ paid.year }}</td>
          <td class="number">
            {{ paid.cents ? formats().money(paid.cents, currency) : t('members.dues.paid') }}
          </td>
          <td class="narrow">
            <AppButton
              variant="quiet"
              :icon="X"
              :label="t('members.dues.takeBack', { year: paid.year })"
              @click="form.send('members.setDues', { personId, year: paid.year, isPaid: false })"
            />
          </td>
        </tr>
      </tbody>
    </table>
  </FormDialog>
</template>
