<!-- Beside some people's names: which of them owe this year's dues, which a click takes. -->
<script setup lang="ts">
import { Coins } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { PersonLabel } from '#club/members/labels';
import { t } from '@/app/words';
import AppBadge from '@/ui/AppBadge.vue';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import { useUnpaid } from './store';

const { people } = defineProps<{ people: readonly PersonLabel[] }>();
const unpaid = useUnpaid();
const form = useForm();
const paying = ref<PersonLabel>();
const owing = computed(() => people.filter(({ personId }) => unpaid.ids.has(personId)));

async function pay({ personId }: PersonLabel): Promise<void> {
  const { ok } = await form.send('members.setDues', { personId, year: unpaid.year, isPaid: true });
  if (ok) paying.value = undefined;
}
</script>

<template>
  <button v-for="person in owing" :key="person.personId" type="button" @click="paying = person">
    <AppBadge tone="coins" :icon="Coins">
      {{
        people.length > 1
          ? t('members.dues.unpaidBy', { name: person.name })
          : t('members.dues.unpaid')
      }}
    </AppBadge>
  </button>
  <FormDialog
    v-if="paying"
    :title="t('members.dues.ask', { name: paying.name, year: unpaid.year })"
    :form
    :action="t('members.dues.paid')"
    @submit="pay(paying)"
    @close="paying = undefined"
  />
</template>

<style scoped>
button {
  min-height: var(--target);
  padding: 0;
  border: 0;
  background: none;
}

@media print {
  button {
    display: none;
  }
}
</style>
