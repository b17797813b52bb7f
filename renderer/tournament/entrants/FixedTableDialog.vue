<script setup lang="ts">
import { ref } from 'vue';
import type { EntrantLine } from '#club/tournaments/views/entrants';
import { t } from '@/app/words';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import NumberField from '@/ui/NumberField.vue';

const { entrant } = defineProps<{ entrant: EntrantLine }>();
const emit = defineEmits<{ close: [] }>();

const form = useForm();
const table = ref(entrant.fixedTable);

async function save(): Promise<void> {
  const input = { entrantId: entrant.id, table: table.value };
  if ((await form.send('tournaments.fixTable', input)).ok) emit('close');
}
</script>

<template>
  <FormDialog
    :form
    :title="t('tournament.fixedTable.title', { name: entrant.name })"
    :action="t('tournament.record')"
    @submit="save"
    @close="emit('close')"
  >
    <NumberField
      v-model="table"
      name="table"
      :min="1"
      :label="t('tournament.tableWord')"
      :hint="t('tournament.fixedTable.hint')"
    />
  </FormDialog>
</template>
