<script setup lang="ts">
import { ref } from 'vue';
import type { EntrantLine } from '#club/tournaments/views/entrants';
import { t } from '@/app/words';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import TextField from '@/ui/TextField.vue';

const { entrant } = defineProps<{ entrant: EntrantLine }>();
const emit = defineEmits<{ close: [] }>();

const form = useForm();
const name = ref(entrant.teamName ?? '');

async function save(): Promise<void> {
  const input = { entrantId: entrant.id, name: name.value };
  if ((await form.send('tournaments.nameEntrant', input)).ok) emit('close');
}
</script>

<template>
  <FormDialog
    :form
    :title="t('tournament.teamName.title', { name: entrant.name })"
    :action="t('app.applyChange')"
    @submit="save"
    @close="emit('close')"
  >
    <TextField
      v-model="name"
      name="name"
      autofocus
      :label="t('tournament.teamName.label')"
      :hint="t('tournament.teamName.hint')"
    />
  </FormDialog>
</template>
