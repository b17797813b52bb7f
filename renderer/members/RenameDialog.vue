<script setup lang="ts">
import { reactive } from 'vue';
import type { Person } from '#club/members/people';
import { t } from '@/app/words';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import TextField from '@/ui/TextField.vue';

const { person } = defineProps<{ person: Person }>();
const emit = defineEmits<{ close: [] }>();

const form = useForm();
const draft = reactive({ personId: person.id, name: person.name, nickname: person.nickname ?? '' });

async function rename(): Promise<void> {
  if ((await form.send('members.rename', draft)).ok) emit('close');
}
</script>

<template>
  <FormDialog
    :title="person.name"
    :form
    :action="t('app.applyChange')"
    @submit="rename"
    @close="emit('close')"
  >
    <TextField v-model="draft.name" name="name" :label="t('members.name')" />
    <TextField
      v-model="draft.nickname"
      name="nickname"
      :label="t('members.nickname')"
      :hint="t('members.nicknameHint')"
    />
  </FormDialog>
</template>
