<script setup lang="ts">
import { ref } from 'vue';
import type { EntrantLine } from '#club/tournaments/views/entrants';
import { t } from '@/app/words';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import NumberField from '@/ui/NumberField.vue';
import TextField from '@/ui/TextField.vue';

const { entrant } = defineProps<{ entrant: EntrantLine }>();
const emit = defineEmits<{ close: [] }>();

const form = useForm();
const points = ref<number | null>(1);
const note = ref('');

async function save(): Promise<void> {
  const input = { entrantId: entrant.id, points: points.value ?? 0, note: note.value };
  if ((await form.send('tournaments.addPenalty', input)).ok) emit('close');
}
</script>

<template>
  <FormDialog
    :form
    :title="t('tournament.penalty.title', { name: entrant.name })"
    :action="t('tournament.record')"
    @submit="save"
    @close="emit('close')"
  >
    <NumberField
      v-model="points"
      name="points"
      :min="0"
      :label="t('tournament.penalty.points')"
      :hint="t('tournament.penalty.hint')"
    />
    <TextField v-model="note" name="note" :label="t('tournament.penalty.note')" />
  </FormDialog>
</template>
