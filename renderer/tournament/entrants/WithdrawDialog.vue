<script setup lang="ts">
import { ref } from 'vue';
import type { EntrantLine } from '#club/tournaments/views/entrants';
import { t } from '@/app/words';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import ChoiceField from '@/ui/ChoiceField.vue';

const { entrant } = defineProps<{ entrant: EntrantLine }>();
const emit = defineEmits<{ close: [] }>();

const form = useForm();
const drawnMatch = ref<'pair-again' | 'forfeit'>('pair-again');
const options = (['pair-again', 'forfeit'] as const).map((value) => ({
  value,
  label: t(`tournament.withdraw.${value}`),
  hint: t(`tournament.withdraw.hints.${value}`),
}));

async function save(): Promise<void> {
  const input = { entrantId: entrant.id, drawnMatch: drawnMatch.value };
  if ((await form.send('tournaments.withdraw', input)).ok) emit('close');
}
</script>

<template>
  <FormDialog
    :form
    :title="t('tournament.withdraw.title', { name: entrant.name })"
    :action="t('tournament.withdraw.open')"
    @submit="save"
    @close="emit('close')"
  >
    <ChoiceField
      v-model="drawnMatch"
      name="drawnMatch"
      :label="t('tournament.withdraw.question')"
      :options
    />
  </FormDialog>
</template>
