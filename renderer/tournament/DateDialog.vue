<script setup lang="ts">
import { ref } from 'vue';
import { t } from '@/app/words';
import DateField from '@/ui/DateField.vue';
import { useForm, type Form } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';

const { date, save } = defineProps<{
  title: string;
  text?: string;
  action: string;
  date: string;
  save: (form: Form, date: string) => Promise<{ ok: boolean }>;
}>();
const emit = defineEmits<{ close: [] }>();

const form = useForm();
const chosen = ref(date);

async function submit(): Promise<void> {
  if ((await save(form, chosen.value)).ok) emit('close');
}
</script>

<template>
  <FormDialog :form :title :action @submit="submit" @close="emit('close')">
    <p v-if="text">{{ text }}</p>
    <DateField v-model="chosen" name="date" :label="t('tournament.settings.date')" />
  </FormDialog>
</template>
