<!-- A form in a dialog, with Cancel and its one action. Put it under `v-if`. -->
<script setup lang="ts">
import { t } from '@/app/words';
import AppButton from './AppButton.vue';
import AppDialog from './AppDialog.vue';
import AppForm from './AppForm.vue';
import type { Form } from './form';

defineProps<{ title: string; form: Form; action: string; wide?: boolean }>();
const emit = defineEmits<{ submit: []; close: [] }>();
</script>

<template>
  <AppDialog :title="title" :wide="wide" @close="emit('close')">
    <AppForm :form="form" @submit="emit('submit')">
      <slot />
      <template #buttons>
        <AppButton @click="emit('close')">{{ t('app.cancel') }}</AppButton>
        <AppButton variant="primary" type="submit">{{ action }}</AppButton>
      </template>
    </AppForm>
  </AppDialog>
</template>
