<!-- The name and date of an imported tournament. -->
<script setup lang="ts">
import { reactive } from 'vue';
import type { Heading } from '#club/tournaments/views/heading';
import { t } from '@/app/words';
import DateField from '@/ui/DateField.vue';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import TextField from '@/ui/TextField.vue';

const { tournament } = defineProps<{ tournament: Pick<Heading, 'id' | 'name' | 'date'> }>();
const emit = defineEmits<{ close: [] }>();

const form = useForm();
const draft = reactive({ name: tournament.name, date: tournament.date ?? '' });

async function save(): Promise<void> {
  const input = { tournamentId: tournament.id, name: draft.name, date: draft.date || null };
  if ((await form.send('past.retitle', input)).ok) emit('close');
}
</script>

<template>
  <FormDialog
    :form
    :title="tournament.name"
    :action="t('app.applyChange')"
    @submit="save"
    @close="emit('close')"
  >
    <TextField v-model="draft.name" name="name" :label="t('past.name')" />
    <DateField
      v-model="draft.date"
      past
      name="date"
      :label="t('past.date')"
      :hint="t('past.dateHint')"
    />
  </FormDialog>
</template>
