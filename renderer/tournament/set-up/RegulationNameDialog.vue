<!-- Saves this tournament's settings under a name, or gives a `kept` regulation another. -->
<script setup lang="ts">
import { ref } from 'vue';
import { notify } from '@/app/notices';
import { t } from '@/app/words';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import TextField from '@/ui/TextField.vue';
import { useSetUp } from './store';

const { kept } = defineProps<{ kept?: { regulationId: number; name: string } }>();
const emit = defineEmits<{ close: [] }>();

const setUp = useSetUp();
const form = useForm();
const name = ref(kept?.name ?? '');

async function save(): Promise<void> {
  const { ok } = kept
    ? await form.send('regulations.rename', { ...kept, name: name.value })
    : await setUp.onTournament((tournamentId) =>
        form.send('regulations.save', { tournamentId, name: name.value }),
      );
  if (!ok) return;
  if (!kept) notify(t('regulations.saved', { name: name.value }));
  emit('close');
}
</script>

<template>
  <FormDialog
    :form
    :title="t(kept ? 'regulations.rename' : 'regulations.saveTitle')"
    :action="t(kept ? 'regulations.rename' : 'regulations.saveAction')"
    @submit="save"
    @close="emit('close')"
  >
    <TextField
      v-model="name"
      name="name"
      :label="t('regulations.name')"
      :hint="kept ? undefined : t('regulations.saveHint')"
      autofocus
    />
  </FormDialog>
</template>
